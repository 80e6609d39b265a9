add_library(popsmith_render STATIC board_layout.cpp pieces.cpp)
target_link_libraries(popsmith_render PUBLIC popsmith_level Qt6::Gui)
