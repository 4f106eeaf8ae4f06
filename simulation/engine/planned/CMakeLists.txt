# The learner that runs a graph as planned layers on the kernels. It does not see LibTorch.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(fedprint_planned OBJECT ${sources})
fedprint_optimise(fedprint_planned 2)
target_link_libraries(fedprint_planned PRIVATE fedprint_core fedprint_kernels)
target_link_libraries(fedprint_engine PRIVATE fedprint_planned)
