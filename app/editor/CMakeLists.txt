# The window is a library, so that tests drive the very code that ships.
add_library(popsmith_editor OBJECT
  board_view.cpp file_actions.cpp icons.cpp level_list_view.cpp main_window.cpp move_list_model.cpp
  new_level_dialog.cpp paint_bar.cpp rules_panel.cpp solve_runner.cpp solver_panel.cpp
  ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(popsmith_editor PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(popsmith_editor PUBLIC popsmith_editing popsmith_jobs popsmith_render
                                             Qt6::Concurrent Qt6::Widgets)

add_executable(popsmith-editor WIN32 main.cpp)
target_link_libraries(popsmith-editor PRIVATE popsmith_editor)
