fedprint_tests(. Qt6::Core)
foreach(name cluster_test fault_test maintenance_test)
    target_link_libraries(${name} PRIVATE fedprint_widgets)
    add_dependencies(${name} fedprint-cli)
endforeach()
# Its own write() and rename() stand in for the C library's, in the engine too.
set_target_properties(fault_test PROPERTIES ENABLE_EXPORTS ON)
target_sources(fault_test PRIVATE failing_disk.cpp)

add_dependencies(start_cancel_test fedprint_engine)
target_link_libraries(start_cancel_test PRIVATE fedprint_models)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitised")
    set_tests_properties(start_cancel_test PROPERTIES TIMEOUT 3600)
endif()
