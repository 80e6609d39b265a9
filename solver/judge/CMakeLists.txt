add_library(popsmith_judge STATIC judge_game.cpp judges.cpp test_data.cpp traps.cpp)
target_link_libraries(popsmith_judge PUBLIC popsmith_graph popsmith_judge_text)
