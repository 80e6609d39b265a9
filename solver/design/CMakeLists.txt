add_library(popsmith_design STATIC analysis.cpp bots.cpp check.cpp difficulty.cpp duplicates.cpp
                                   generator.cpp lint.cpp repair.cpp sketch.cpp)
target_link_libraries(popsmith_design PUBLIC popsmith_search TBB::tbb)
