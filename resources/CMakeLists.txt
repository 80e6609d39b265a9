include(GNUInstallDirs)

install(TARGETS popsmith popsmith-editor)
install(FILES desktop/popsmith.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/popsmith.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES desktop/popsmith.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES desktop/popsmith.1 desktop/popsmith-editor.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES desktop/completion.bash RENAME popsmith
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES starter.popsmith DESTINATION ${CMAKE_INSTALL_DATADIR}/popsmith)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/popsmith)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME popsmith)
set(CPACK_PACKAGE_CONTACT Popsmith)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor and solver for bubble and collapse puzzles")
set(CPACK_PACKAGE_DESCRIPTION
    "Paints, solves, grades and converts levels for games like Puzzle Bobble,\nPopStar and SameGame.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads as it runs does not show among the libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei")
include(CPack)
