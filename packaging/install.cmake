include(GNUInstallDirs)

# The program looks for ../share/bookgen from its own place, so these two are not configurable.
install(TARGETS bookgen DESTINATION bin)
install(DIRECTORY fonts templates DESTINATION share/bookgen PATTERN *.ts EXCLUDE PATTERN tsconfig.json EXCLUDE)

install(FILES packaging/bookgen.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/bookgen.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
  RENAME bookgen)
install(FILES packaging/bookgen.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES templates/studio/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
  RENAME bookgen.svg)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs books DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN *.archive EXCLUDE)

set(CPACK_GENERATOR TGZ)
find_program(BOOKGEN_SHLIBDEPS dpkg-shlibdeps)
if(BOOKGEN_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The bookgen authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Print-ready Calcudoku, kakuro, sudoku and their kin from a YAML spec")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Makes puzzle books, daily newspaper blocks and worksheets.")
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "librsvg2-bin, poppler-utils, poppler-data")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
include(CPack)
