set(catalogue ${CMAKE_CURRENT_SOURCE_DIR}/popsmith_zh_CN.ts)

qt_add_translation(compiled ${catalogue} OPTIONS -silent)
add_library(popsmith_translations STATIC ${compiled})
set_target_properties(popsmith_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(popsmith_translations PRIVATE Qt6::Core)
qt_add_resources(popsmith_translations translations PREFIX /translations
                 BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

set(extract $<TARGET_FILE:Qt6::lupdate> -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}
            ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/model -ts)
add_custom_target(update-translations COMMAND ${extract} ${catalogue})

add_test(NAME translations
         COMMAND ${CMAKE_COMMAND} "-DEXTRACT=${extract}" -DCATALOGUE=${catalogue}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/check_complete.cmake)
