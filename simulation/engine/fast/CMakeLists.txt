# Learners that beat LibTorch's general path on the work that they accept.
add_library(fedprint_fused OBJECT fused_learner.cpp fused_pattern.cpp)
target_link_libraries(fedprint_fused PRIVATE fedprint_core fedprint_kernels)
target_link_libraries(fedprint_engine PRIVATE fedprint_fused fedprint_kernels)

if(TARGET torch_cuda AND Torch_VERSION VERSION_GREATER_EQUAL 2.1)
    target_sources(fedprint_engine PRIVATE cuda_learner.cpp)
    target_compile_definitions(fedprint_engine PRIVATE FEDPRINT_CUDA)
endif()

# Compiles the CUDA learner where LibTorch has no CUDA, which takes only headers. Debian's are too old for it, so they
# come from the PyTorch of the Python that the environment variable FEDPRINT_PYTHON names.
if(DEFINED ENV{FEDPRINT_PYTHON})
    execute_process(COMMAND $ENV{FEDPRINT_PYTHON} -c "import sysconfig; print(sysconfig.get_path('platlib'), end='')"
                    OUTPUT_VARIABLE packages)
    find_path(FEDPRINT_PYTORCH_INCLUDE ATen/cuda/CUDAGraph.h PATHS ${packages}/torch/include NO_DEFAULT_PATH)
endif()
if(FEDPRINT_PYTORCH_INCLUDE)
    find_package(CUDAToolkit QUIET)
endif()
if(FEDPRINT_PYTORCH_INCLUDE AND CUDAToolkit_FOUND)
    file(GLOB sources CONFIGURE_DEPENDS cuda_*.cpp)
    add_library(fedprint_cuda_check OBJECT EXCLUDE_FROM_ALL ${sources})
    fedprint_optimise(fedprint_cuda_check 0)
    target_compile_definitions(fedprint_cuda_check PRIVATE FEDPRINT_CUDA)
    target_include_directories(fedprint_cuda_check SYSTEM PRIVATE ${FEDPRINT_PYTORCH_INCLUDE}
                               ${FEDPRINT_PYTORCH_INCLUDE}/torch/csrc/api/include ${CUDAToolkit_INCLUDE_DIRS})
    target_link_libraries(fedprint_cuda_check PRIVATE fedprint_core)
endif()
