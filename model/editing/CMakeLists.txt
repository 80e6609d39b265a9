add_library(popsmith_editing STATIC board_model.cpp commands.cpp document.cpp pack_model.cpp
                                    properties_model.cpp queue_model.cpp recovery.cpp)
set_target_properties(popsmith_editing PROPERTIES AUTOMOC ON)
target_link_libraries(popsmith_editing PUBLIC popsmith_formats Qt6::Concurrent Qt6::Gui)
