find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(POPSMITH_TEST_DATA "${PROJECT_SOURCE_DIR}/../shared/data"
    CACHE PATH "Reference data; the tests that read it are skipped if it is absent")

add_library(popsmith_test_support STATIC support/levels.cpp)
target_link_libraries(popsmith_test_support PUBLIC popsmith_formats popsmith_search)
target_compile_definitions(popsmith_test_support PUBLIC POPSMITH_TEST_DATA="${POPSMITH_TEST_DATA}")

function(popsmith_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}-tests ${arg_SOURCES})
  target_link_libraries(${name}-tests PRIVATE popsmith_test_support ${arg_LIBRARIES})
  # Tests wait on the compiler far longer than they run.
  target_compile_options(${name}-tests PRIVATE -O0)
  set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${name} COMMAND ${name}-tests)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600
                       ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1")
endfunction()

popsmith_test(model
  SOURCES model/editing_test.cpp model/files_test.cpp model/level_test.cpp model/patch_test.cpp
          model/popsmith_format_test.cpp
  LIBRARIES popsmith_editing GTest::gtest_main rapidcheck Qt6::Test)

popsmith_test(solver
  SOURCES solver/design_test.cpp solver/judge_test.cpp solver/proof_test.cpp solver/referee_test.cpp
          solver/solve_test.cpp solver/space_test.cpp
  LIBRARIES popsmith_design popsmith_judge GTest::gtest_main rapidcheck)

find_package(zstd REQUIRED)
popsmith_test(cli
  SOURCES app/cli_test.cpp app/design_commands_test.cpp app/formats_test.cpp
          app/judge_export_test.cpp app/manual_test.cpp
          app/peers_test.cpp app/program.cpp
  LIBRARIES popsmith_jobs GTest::gtest_main rapidcheck zstd::libzstd_shared)
target_compile_definitions(cli-tests PRIVATE POPSMITH_PROGRAM="$<TARGET_FILE:popsmith>"
  POPSMITH_CMAKE="${CMAKE_COMMAND}" POPSMITH_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
add_dependencies(cli-tests popsmith popsmith-editor)

add_library(popsmith_editor_driver STATIC editor/editor_driver.cpp)
target_link_libraries(popsmith_editor_driver PUBLIC popsmith_editor popsmith_test_support Qt6::Test)
target_compile_options(popsmith_editor_driver PRIVATE -O0)

popsmith_test(editor
  SOURCES editor/design_test.cpp editor/editor_test.cpp editor/exchange_test.cpp editor/files_test.cpp
          editor/pack_test.cpp editor/play_test.cpp
          editor/tools_test.cpp
  LIBRARIES popsmith_editor popsmith_editor_driver)
set_target_properties(editor-tests PROPERTIES AUTOMOC ON)

# The programs that go into judge packages, built here to be linted and timed.
foreach(judge hdu1547 popstar poj1027)
  foreach(program solution validator)
    add_executable(${judge}-${program} ${PROJECT_SOURCE_DIR}/resources/judges/${judge}/${program}.cpp)
    set_target_properties(${judge}-${program} PROPERTIES CXX_STANDARD 11
                          RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  endforeach()
endforeach()

add_executable(popsmith-editor-bench bench/editor_bench.cpp)
target_link_libraries(popsmith-editor-bench PRIVATE popsmith_editor popsmith_editor_driver fmt::fmt)

add_executable(popsmith-bench bench/bench.cpp bench/contests.cpp bench/peers.cpp)
target_link_libraries(popsmith-bench PRIVATE popsmith_jobs popsmith_test_support CLI11::CLI11 fmt::fmt)

add_executable(popsmith-design-bench bench/design_bench.cpp)
target_link_libraries(popsmith-design-bench PRIVATE popsmith_jobs popsmith_test_support fmt::fmt)

add_subdirectory(fuzz)
