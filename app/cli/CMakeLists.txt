add_executable(popsmith judge_command.cpp main.cpp solution_json.cpp solution_text.cpp
                        solve_command.cpp terminal.cpp)
target_link_libraries(popsmith PRIVATE popsmith_jobs popsmith_judge CLI11::CLI11 fmt::fmt)
