# A project of its own: it needs Clang, and compiles only what the parsers use. run.sh builds and runs it.
cmake_minimum_required(VERSION 3.25)
project(FedprintFuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()
get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)

add_compile_options(-O1 -gline-tables-only -fsanitize=address,fuzzer-no-link)
add_compile_definitions(_GLIBCXX_ASSERTIONS QT_NO_KEYWORDS FEDPRINT_VERSION="fuzz")
add_link_options(-fsanitize=address)
include_directories(${root})
link_libraries(Threads::Threads nlohmann_json::nlohmann_json)

# What simulation/data/CMakeLists.txt expects of the main project.
function(fedprint_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    target_sources(${target} PRIVATE ${sources})
endfunction()
function(fedprint_optimise)
endfunction()

function(fedprint_fuzz_sources target)
    list(TRANSFORM ARGN PREPEND ${root}/)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    target_sources(${target} PRIVATE ${sources})
endfunction()

function(fedprint_fuzzer name)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    if(ARGN)
        fedprint_fuzz_sources(${name}_fuzzer ${ARGN})
    endif()
    target_link_libraries(${name}_fuzzer PRIVATE fedprint_core)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endfunction()

add_library(fedprint_core SHARED)
fedprint_fuzz_sources(fedprint_core simulation/base/*.cpp simulation/trace/known_datasets.cpp
                      simulation/trace/model_facts.cpp)
add_subdirectory(${root}/simulation/data data)

fedprint_fuzzer(table)
fedprint_fuzzer(import simulation/import/*_log.cpp simulation/import/*_table.cpp simulation/import/imported.cpp
                simulation/import/intensity_reply.cpp simulation/import/names.cpp simulation/import/python_literal.cpp
                simulation/import/series.cpp simulation/import/time_text.cpp)
fedprint_fuzzer(weights simulation/engine/weights.cpp)
fedprint_fuzzer(dataset)
target_link_libraries(dataset_fuzzer PRIVATE fedprint_data)

fedprint_fuzzer(study simulation/scenario/*.cpp simulation/trace/trace_json.cpp simulation/scenario/trust_taxonomy.cpp
                simulation/trust/formulas.cpp simulation/carbon/resolve.cpp simulation/engine/cache.cpp
                models/catalogue/*.cpp models/study/study_file.cpp models/base/files.cpp models/study/assignments.cpp
                models/base/bounded_json.cpp models/catalogue/entry.cpp models/base/format.cpp)
target_link_libraries(study_fuzzer PRIVATE fedprint_data Qt6::Gui)
file(GLOB_RECURSE catalogues ${root}/resources/catalogues/*.csv)
qt_add_resources(study_fuzzer catalogues PREFIX / BASE ${root}/resources FILES ${catalogues})
