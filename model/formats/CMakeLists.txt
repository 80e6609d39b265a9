add_library(popsmith_formats STATIC files.cpp grid_format.cpp typed_row.cpp json_field.cpp json_text.cpp move_json.cpp
                                    popsmith_reader.cpp popsmith_writer.cpp)
target_link_libraries(popsmith_formats PUBLIC popsmith_level Qt6::Core nlohmann_json::nlohmann_json)
