add_library(popsmith_jobs STATIC labels.cpp level_list.cpp move_list.cpp play_session.cpp
  playback.cpp scenes.cpp solve_job.cpp wording.cpp)
target_link_libraries(popsmith_jobs PUBLIC popsmith_design popsmith_formats popsmith_render)
