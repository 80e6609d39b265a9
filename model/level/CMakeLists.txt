add_library(popsmith_level STATIC board.cpp geometry.cpp row_reader.cpp rules.cpp scoring.cpp)
