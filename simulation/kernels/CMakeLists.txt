# The CPU kernels, compiled once for each instruction set; the processor picks at run time.
add_library(fedprint_kernels STATIC fused_model.cpp instruction_set.cpp)
target_include_directories(fedprint_kernels PUBLIC ${PROJECT_SOURCE_DIR})

function(fedprint_operators name)
    add_library(fedprint_operators_${name} OBJECT operators.cpp products.cpp rows.cpp)
    set_target_properties(fedprint_operators_${name} PROPERTIES UNITY_BUILD OFF)
    target_include_directories(fedprint_operators_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(fedprint_operators_${name} PRIVATE FEDPRINT_SET=${name})
    # Unoptimised, these loops are slower than LibTorch, so every build type optimises them.
    target_compile_options(fedprint_operators_${name} PRIVATE -O3 -ffp-contract=fast -fno-math-errno ${ARGN})
    target_sources(fedprint_kernels PRIVATE $<TARGET_OBJECTS:fedprint_operators_${name}>)
endfunction()

fedprint_operators(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    fedprint_operators(avx2 -mavx2 -mfma -mtune=haswell)
    fedprint_operators(avx512 -mavx512f -mavx512vl -mavx512dq -mavx512bw -mfma -mtune=skylake-avx512
                       -mprefer-vector-width=512)
endif()
