find_package(LibArchive REQUIRED)

add_library(popsmith_jobs STATIC design_charts.cpp design_jobs.cpp export_job.cpp
  import_job.cpp judge_export.cpp judge_package.cpp
  labels.cpp level_list.cpp losses.cpp move_list.cpp pictures.cpp play_session.cpp playback.cpp
  report.cpp results_json.cpp scenes.cpp solve_job.cpp wording.cpp wording_design.cpp
  wording_faults.cpp zip.cpp)
target_link_libraries(popsmith_jobs
  PUBLIC popsmith_design popsmith_formats popsmith_judge popsmith_render
  PRIVATE fmt::fmt LibArchive::LibArchive Qt6::Svg)

file(GLOB_RECURSE judge_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/judges/*)
qt_add_resources(popsmith_jobs judges BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / 
                 FILES ${judge_files} ${PROJECT_SOURCE_DIR}/resources/report.html)
