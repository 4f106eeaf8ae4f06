find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)

# Everything that needs neither Qt nor LibTorch: each folder that has no CMakeLists.txt of its own.
add_library(fedprint_core SHARED)
file(GLOB entries CONFIGURE_DEPENDS *)
foreach(entry IN LISTS entries)
    if(IS_DIRECTORY ${entry} AND NOT EXISTS ${entry}/CMakeLists.txt)
        fedprint_sources(fedprint_core ${entry})
    endif()
endforeach()
fedprint_optimise(fedprint_core 2)
# Pricing is many small calls within the library, which this lets the compiler inline.
target_compile_options(fedprint_core PRIVATE -fno-semantic-interposition)
# Fused multiply-adds would round differently on processors that have them.
target_compile_options(fedprint_core PRIVATE -ffp-contract=off)
target_include_directories(fedprint_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(fedprint_core PRIVATE FEDPRINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(fedprint_core PUBLIC Threads::Threads nlohmann_json::nlohmann_json
                      PRIVATE LibArchive::LibArchive ICU::uc ICU::i18n ${CMAKE_DL_LIBS})

add_subdirectory(data)
add_subdirectory(kernels)
add_subdirectory(engine)
