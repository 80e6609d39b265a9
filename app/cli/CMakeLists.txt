add_executable(popsmith convert_command.cpp judge_command.cpp main.cpp options.cpp
  solution_json.cpp solution_text.cpp solve_command.cpp terminal.cpp)
target_link_libraries(popsmith PRIVATE popsmith_jobs CLI11::CLI11 fmt::fmt)
