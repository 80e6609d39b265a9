add_executable(popsmith analyse_command.cpp check_command.cpp convert_command.cpp
  generate_command.cpp judge_command.cpp main.cpp options.cpp repair_command.cpp solution_text.cpp
  solve_command.cpp terminal.cpp)
target_link_libraries(popsmith PRIVATE popsmith_jobs CLI11::CLI11 fmt::fmt)
