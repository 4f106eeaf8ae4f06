# The target `pictures` draws the manual's pictures of the window again. It needs pngquant and pdftoppm.
add_executable(draw_pictures draw_pictures.cpp)
fedprint_optimise(draw_pictures 0)
target_link_libraries(draw_pictures PRIVATE fedprint_widgets Qt6::Test)

set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
add_custom_target(pictures
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${home}
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen XDG_CACHE_HOME=${home}/cache
            XDG_CONFIG_HOME=${home}/config XDG_DATA_HOME=${home}/data $<TARGET_FILE:draw_pictures>
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/docs
    DEPENDS draw_pictures
    USES_TERMINAL)
