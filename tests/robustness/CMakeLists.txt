fedprint_tests(. Qt6::Core)
foreach(name cluster_test fault_test upkeep_test)
    target_link_libraries(${name} PRIVATE fedprint_widgets)
    add_dependencies(${name} fedprint-cli)
endforeach()
# Its own write() and rename() stand in for the C library's, in the engine too.
set_target_properties(fault_test PROPERTIES ENABLE_EXPORTS ON)
target_sources(fault_test PRIVATE failing_disk.cpp)

add_dependencies(start_cancel_test fedprint_engine)
if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitised")
    target_link_libraries(start_cancel_test PRIVATE fedprint_models)
    return()
endif()

# A sanitised build is slow, so it takes only the part of the models that the check runs.
set(models ${PROJECT_SOURCE_DIR}/models)
file(GLOB sources CONFIGURE_DEPENDS ${models}/runs/run_*.cpp ${models}/catalogue/*_catalogue.cpp)
foreach(name catalogue/catalogue catalogue/hardware_names charts/format recovery/recovery_journal recovery/run_cache
             study/bounded_json study/files study/study_document study/study_file)
    list(APPEND sources ${models}/${name}.cpp)
endforeach()
target_sources(start_cancel_test PRIVATE ${sources})
target_link_libraries(start_cancel_test PRIVATE fedprint_data Qt6::Gui)
file(GLOB_RECURSE catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/catalogues/*.csv)
qt_add_resources(start_cancel_test catalogues PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${catalogues})
set_tests_properties(start_cancel_test PROPERTIES TIMEOUT 3600)
