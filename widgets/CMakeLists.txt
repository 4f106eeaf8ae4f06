add_library(fedprint_widgets SHARED)
fedprint_sources(fedprint_widgets .)
fedprint_optimise(fedprint_widgets 1)
target_link_libraries(fedprint_widgets PUBLIC fedprint_models Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
