# What is installed, in two components: Editor, which is what the .deb holds, and Engine.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Editor)
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS skillwright skillwright-cli)
install(FILES skillwright.desktop DESTINATION ${share}/applications)
install(FILES skillwright.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES skillwright.xml DESTINATION ${share}/mime/packages)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/schemas
    DESTINATION ${share}/skillwright PATTERN characters.db* EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/skillwright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${share}/doc/skillwright)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Engine)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/skillwright)
set_target_properties(skillwright_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS skillwright_engine EXPORT engine INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/engine/include/ TYPE INCLUDE)
install(EXPORT engine NAMESPACE skillwright:: FILE skillwright-targets.cmake DESTINATION ${config})
write_basic_package_version_file(skillwright-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES skillwright-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/skillwright-config-version.cmake
    DESTINATION ${config})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME skillwright)
set(CPACK_PACKAGE_CONTACT "The Skillwright project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for skill-based role-playing games")
set(CPACK_PACKAGE_DESCRIPTION "Designers write class, subclass and race templates, staff customise \
characters,\nand QA reproduces fights on the embedded engine.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Skillwright Editor /)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so they cannot be found from the programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info, qt6-wayland")
include(CPack)
