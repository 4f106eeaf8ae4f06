# Each <name>_benchmark.cpp is one program, built by the target `benchmarks` and not by default. Those in window/ link
# the widgets; the others need no Qt.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
add_custom_target(benchmarks)

function(fedprint_benchmarks folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_benchmark.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        fedprint_optimise(${name} 1)
        target_link_libraries(${name} PRIVATE ${ARGN})
        add_dependencies(benchmarks ${name})
    endforeach()
endfunction()

fedprint_benchmarks(. fedprint_core)
add_dependencies(training_benchmark fedprint_engine)
add_dependencies(probing_benchmark fedprint_engine)
target_link_libraries(limit_benchmark PRIVATE fedprint_engine)

add_executable(cuda_check cuda_check.cpp)
fedprint_optimise(cuda_check 1)
target_link_libraries(cuda_check PRIVATE fedprint_engine)
add_dependencies(benchmarks cuda_check)

if(FEDPRINT_QT)
    fedprint_benchmarks(window fedprint_widgets Qt6::Test)
endif()
