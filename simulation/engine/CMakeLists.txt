# A CUDA LibTorch probes the GPU with a test program, which CMake 3.25 cannot build as C++20.
set(CMAKE_CUDA_STANDARD 17)
find_package(Torch REQUIRED)
# The engine would build, and then fail to load: its strings would not be those of the other libraries.
if(TORCH_CXX_FLAGS MATCHES "_GLIBCXX_USE_CXX11_ABI=0")
    message(FATAL_ERROR "This LibTorch has the old C++ string ABI: ${Torch_DIR}\n"
                        "Use PyTorch 2.7 or later, a cxx11-abi download of LibTorch, or conda-forge's libtorch.")
endif()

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
add_subdirectory(planned)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # In C++20, Clang parses LibTorch 1.13's containers of IValue only if this header comes first.
    set_target_properties(fedprint_engine PROPERTIES UNITY_BUILD_CODE_BEFORE_INCLUDE "#include <ATen/core/ivalue.h>")
endif()
