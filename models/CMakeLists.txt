add_library(fedprint_models SHARED)
fedprint_sources(fedprint_models .)
fedprint_optimise(fedprint_models 1)
target_link_libraries(fedprint_models PUBLIC fedprint_core $<TARGET_NAME_IF_EXISTS:fedprint_data> Qt6::Core Qt6::Gui
                                             Qt6::Network)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.csv
     ${PROJECT_SOURCE_DIR}/resources/*.fedprint ${PROJECT_SOURCE_DIR}/resources/*.svg)
if(resources)
    qt_add_resources(fedprint_models resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
endif()
