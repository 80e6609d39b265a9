# The window is a library, so that tests drive the very code that ships.
add_library(popsmith_editor OBJECT
  icons.cpp task.cpp widgets.cpp
  board/board_actions.cpp board/board_view.cpp board/board_view_input.cpp board/canvas.cpp
  board/clipboard_actions.cpp board/lenses.cpp board/palette_panel.cpp board/resize_dialog.cpp
  board/toolbox.cpp board/tools.cpp
  design/chart_view.cpp design/design_actions.cpp design/difficulty_panel.cpp
  design/problems_panel.cpp
  exchange/export_dialog.cpp exchange/import_dialog.cpp exchange/judge_panel.cpp
  pack/level_list_view.cpp pack/new_level_dialog.cpp pack/pack_panel.cpp pack/verdict_bar.cpp
  pack/verdicts.cpp
  play/move_list_model.cpp play/play_panel.cpp play/replay_panel.cpp play/solver_panel.cpp
  rules/notes_panel.cpp rules/queue_strip.cpp rules/rules_panel.cpp
  shell/file_actions.cpp shell/file_dialogs.cpp shell/main_window.cpp shell/main_window_menus.cpp
  shell/notice_bar.cpp shell/preferences.cpp
  ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(popsmith_editor PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(popsmith_editor PUBLIC popsmith_editing popsmith_jobs popsmith_translations
                                             Qt6::Svg Qt6::Widgets)
# Widgets wait on people, and optimising them further only slows the build.
target_compile_options(popsmith_editor PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(popsmith-editor WIN32 main.cpp)
target_link_libraries(popsmith-editor PRIVATE popsmith_editor)
