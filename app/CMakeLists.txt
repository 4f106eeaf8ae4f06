add_executable(fedprint main.cpp)
fedprint_optimise(fedprint 1)
target_link_libraries(fedprint PRIVATE fedprint_widgets)

add_executable(fedprint-cli)
fedprint_sources(fedprint-cli cli)
fedprint_optimise(fedprint-cli 1)
target_link_libraries(fedprint-cli PRIVATE fedprint_widgets)

# Both load the engine at run time, so it is built with them but not linked.
add_dependencies(fedprint fedprint_engine)
add_dependencies(fedprint-cli fedprint_engine)
