# Each <name>_fuzzer.cpp is one libFuzzer program. They link only under the preset `fuzz`, which run.sh uses.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzzers)
set(CMAKE_AUTOMOC OFF)
set(CMAKE_UNITY_BUILD OFF)

file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fedprint_models fedprint_engine)
    # libFuzzer scans the counters of every loaded library after each input, so unused libraries are left out.
    target_link_options(${name} PRIVATE -fsanitize=fuzzer LINKER:--as-needed)
endforeach()
