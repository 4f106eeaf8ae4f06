# A CUDA LibTorch probes the GPU with a test program, which CMake 3.25 cannot build as C++20.
set(CMAKE_CUDA_STANDARD 17)
find_package(Torch REQUIRED)

# Training. Only torch/ and fast/ see LibTorch, and no program links this library: trainer() loads it.
add_library(fedprint_engine SHARED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
target_sources(fedprint_engine PRIVATE ${sources})
fedprint_sources(fedprint_engine federation torch)
fedprint_optimise(fedprint_engine 2)
target_link_libraries(fedprint_engine PUBLIC fedprint_core fedprint_data PRIVATE ${TORCH_LIBRARIES})
# The loops over a whole state are worth vectorising.
target_compile_options(fedprint_engine PRIVATE -ftree-vectorize -fno-math-errno)

add_subdirectory(fast)
