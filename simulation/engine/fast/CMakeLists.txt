# Learners that beat LibTorch's general path on the work that they accept.
add_library(fedprint_fused OBJECT fused_learner.cpp)
target_link_libraries(fedprint_fused PRIVATE fedprint_core fedprint_kernels)
target_link_libraries(fedprint_engine PRIVATE fedprint_fused fedprint_kernels)

if(TARGET torch_cuda AND Torch_VERSION VERSION_GREATER_EQUAL 2.1)
    target_sources(fedprint_engine PRIVATE cuda_learner.cpp)
    target_compile_definitions(fedprint_engine PRIVATE FEDPRINT_CUDA)
endif()
