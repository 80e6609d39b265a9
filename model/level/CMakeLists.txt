add_library(popsmith_level STATIC board.cpp geometry.cpp patch.cpp row_reader.cpp rules.cpp
                                  scoring.cpp shapes.cpp)
