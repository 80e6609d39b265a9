add_library(popsmith_judge_text STATIC hdu1547.cpp poj1027.cpp popstar.cpp token_reader.cpp)
target_link_libraries(popsmith_judge_text PUBLIC popsmith_level PRIVATE fmt::fmt)
