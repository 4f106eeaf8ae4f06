find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# Everything that needs neither Qt nor LibTorch.
add_library(fedprint_core SHARED)
fedprint_sources(fedprint_core base scenario trace carbon trust analysis privacy import)
fedprint_optimise(fedprint_core 2)
# Pricing is many small calls within the library, which this lets the compiler inline.
target_compile_options(fedprint_core PRIVATE -fno-semantic-interposition)
target_include_directories(fedprint_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(fedprint_core PRIVATE FEDPRINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(fedprint_core PUBLIC Threads::Threads nlohmann_json::nlohmann_json PRIVATE ${CMAKE_DL_LIBS})

add_subdirectory(data)
add_subdirectory(kernels)
add_subdirectory(engine)
