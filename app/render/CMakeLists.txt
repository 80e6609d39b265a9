add_library(popsmith_render STATIC board_layout.cpp board_painter.cpp charts.cpp motion.cpp
                                   pieces.cpp symbols.cpp thumbnail.cpp)
target_link_libraries(popsmith_render PUBLIC popsmith_level Qt6::Gui)
