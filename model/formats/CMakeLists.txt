find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

add_library(popsmith_formats STATIC detection.cpp files.cpp formats.cpp frozen_bubble_format.cpp
  grid_format.cpp json_field.cpp json_text.cpp judge_formats.cpp move_json.cpp popsmith_reader.cpp
  popsmith_writer.cpp tatham_format.cpp tiled_layer.cpp tiled_map.cpp tmj_format.cpp tmx_format.cpp
  typed_row.cpp)
target_link_libraries(popsmith_formats
  PUBLIC popsmith_judge_text Qt6::Core nlohmann_json::nlohmann_json
  PRIVATE fmt::fmt ZLIB::ZLIB zstd::libzstd_shared)
