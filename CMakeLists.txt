cmake_minimum_required(VERSION 3.25)
project(Fedprint VERSION 2.0.0 LANGUAGES C CXX)

option(FEDPRINT_QT "Build the window, the command line and the tests; OFF builds the simulation alone" ON)
option(FEDPRINT_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
set(CMAKE_INSTALL_RPATH "$ORIGIN;$ORIGIN/../lib/fedprint")
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wall> $<$<COMPILE_LANGUAGE:CXX>:-Wextra>
                    $<$<COMPILE_LANGUAGE:CXX>:-Wno-missing-field-initializers>)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC takes a source that a unity file includes for a header.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
endif()
if(FEDPRINT_WERROR)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Werror>)
endif()

# Adds the sources under each folder to a target. With CMAKE_UNITY_BUILD, a folder compiles as one unit.
function(fedprint_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(GET parent FILENAME group)
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Optimises a Release target less, where more would only lengthen the build.
function(fedprint_optimise target level)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
endfunction()

add_subdirectory(simulation)

if(FEDPRINT_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Widgets Charts Svg Test)
    add_compile_definitions(QT_NO_KEYWORDS)
    set(CMAKE_AUTOMOC ON)
    # Debian's LibTorch loads Qt 5, which would call the Qt 6 inline functions that an unoptimised library exports.
    set(FEDPRINT_HIDE_QT "-Wl,--version-script=\"${PROJECT_SOURCE_DIR}/hidden_symbols.map\"")
    string(APPEND CMAKE_SHARED_LINKER_FLAGS " ${FEDPRINT_HIDE_QT}")
    add_subdirectory(models)
    add_subdirectory(widgets)
    add_subdirectory(app)
    add_subdirectory(translations)
    add_subdirectory(packaging)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
endif()

add_subdirectory(tests/benchmarks EXCLUDE_FROM_ALL)
