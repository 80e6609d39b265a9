add_library(popsmith_graph STATIC connectivity.cpp gravity.cpp keystones.cpp launcher.cpp
                                  plumb_lines.cpp referee.cpp validity.cpp)
target_link_libraries(popsmith_graph PUBLIC popsmith_level PRIVATE Boost::headers)
target_compile_definitions(popsmith_graph PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
