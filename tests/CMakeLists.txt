# Each tests/<layer>/**/<name>_test.cpp is one Qt Test program, linked against that layer alone.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(CMAKE_UNITY_BUILD OFF)

# ctest calls a program passed even when some of its cases skipped, so those are listed after its summary.
set(reports ${CMAKE_CURRENT_BINARY_DIR}/reports)
file(MAKE_DIRECTORY ${reports})
configure_file(CTestCustom.cmake.in ${PROJECT_BINARY_DIR}/CTestCustom.cmake @ONLY)

function(fedprint_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        fedprint_optimise(${name} 0)
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        add_test(NAME ${name} COMMAND ${name} -o -,txt -o ${reports}/${name}.txt,txt
                 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
        set(environment QT_QPA_PLATFORM=offscreen XDG_CACHE_HOME=${home}/cache XDG_CONFIG_HOME=${home}/config
                        XDG_DATA_HOME=${home}/data)
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
    endforeach()
endfunction()

fedprint_tests(simulation fedprint_core fedprint_data)
# These link LibTorch themselves, so they export to it as a library would.
fedprint_tests(engine fedprint_core fedprint_engine ${CMAKE_DL_LIBS} ${FEDPRINT_HIDE_QT})
fedprint_tests(models fedprint_models)
fedprint_tests(widgets fedprint_widgets)
fedprint_tests(app fedprint_widgets)

file(GLOB_RECURSE program_tests app/*_test.cpp)
foreach(source IN LISTS program_tests)
    get_filename_component(name ${source} NAME_WE)
    add_dependencies(${name} fedprint fedprint-cli)
endforeach()

foreach(library cuda nvidia-ml)
    add_library(stand_in_${library} SHARED models/measure/nvidia_stand_in.cpp)
    set_target_properties(stand_in_${library} PROPERTIES OUTPUT_NAME ${library} SOVERSION 1
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/stand-ins)
    add_dependencies(energy_counter_test stand_in_${library})
endforeach()

add_test(NAME old_abi_is_refused
         COMMAND ${CMAKE_COMMAND} --fresh -S ${PROJECT_SOURCE_DIR} -B old_abi -G ${CMAKE_GENERATOR} -DFEDPRINT_QT=OFF
                 -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                 -DTorch_DIR=${CMAKE_CURRENT_SOURCE_DIR}/fixtures/old_abi)
set_tests_properties(old_abi_is_refused PROPERTIES
                     PASS_REGULAR_EXPRESSION "CMake Error.*This LibTorch has the old C\\+\\+ string ABI")

find_program(PYTHON_PROGRAM python3)
add_test(NAME includes_test COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/includes_test.py)
set_tests_properties(includes_test PROPERTIES DISABLED $<NOT:$<BOOL:${PYTHON_PROGRAM}>>)

add_test(NAME manual_test COMMAND python3 ${PROJECT_SOURCE_DIR}/.ci/manual.py $<TARGET_FILE:fedprint-cli>)
set_tests_properties(manual_test PROPERTIES DISABLED $<NOT:$<BOOL:${PYTHON_PROGRAM}>>)

# The Python with SciPy is named when the tests run, since CI installs it during the build.
add_test(NAME device_model_fit COMMAND sh -c "exec \"\${FEDPRINT_PYTHON:-python3}\" \"$0\" --check"
                                       ${CMAKE_CURRENT_SOURCE_DIR}/measurements/refit.py)
set_tests_properties(device_model_fit PROPERTIES SKIP_RETURN_CODE 77 DISABLED $<NOT:$<BOOL:${PYTHON_PROGRAM}>>)

# The Flower simulation is a test of its own, so that the summary shows when it was skipped.
foreach(part IN ITEMS "python_package;Package" "flower_simulation;Flower")
    list(GET part 0 name)
    list(GET part 1 class)
    add_test(NAME ${name} COMMAND sh -c "exec \"\${FEDPRINT_PYTHON:-python3}\" \"$0\" ${class}Test"
                                  ${CMAKE_CURRENT_SOURCE_DIR}/app/python/python_package_test.py)
    set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
    set(environment FEDPRINT_CLI=$<TARGET_FILE:fedprint-cli> XDG_CACHE_HOME=${home}/cache XDG_CONFIG_HOME=${home}/config
                    XDG_DATA_HOME=${home}/data)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77 TIMEOUT 600
                                            DISABLED $<NOT:$<BOOL:${PYTHON_PROGRAM}>>)
endforeach()

add_subdirectory(robustness)
add_subdirectory(pictures EXCLUDE_FROM_ALL)
