add_library(popsmith_jobs STATIC level_list.cpp move_list.cpp playback.cpp solve_job.cpp wording.cpp)
target_link_libraries(popsmith_jobs PUBLIC popsmith_formats popsmith_search)
