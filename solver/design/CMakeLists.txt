add_library(popsmith_design STATIC check.cpp lint.cpp)
target_link_libraries(popsmith_design PUBLIC popsmith_search PRIVATE TBB::tbb)
