add_library(popsmith_fuzzed OBJECT fuzz_parser.cpp)
target_link_libraries(popsmith_fuzzed PUBLIC popsmith_formats)

if(POPSMITH_FUZZ)
  # These two are all that the fuzzers need of app/jobs, which would bring the solver along.
  target_sources(popsmith_fuzzed PRIVATE ${PROJECT_SOURCE_DIR}/app/jobs/level_list.cpp
                                         ${PROJECT_SOURCE_DIR}/app/jobs/move_list.cpp)
  add_custom_target(fuzzers)
  foreach(parser popsmith grid frozen-bubble tatham tmx tmj hdu1547 popstar poj1027 any lists)
    add_executable(fuzz-${parser})
    target_link_libraries(fuzz-${parser} PRIVATE popsmith_fuzzed)
    target_link_options(fuzz-${parser} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${parser})
  endforeach()
endif()
