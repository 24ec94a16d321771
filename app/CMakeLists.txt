find_package(CLI11 REQUIRED)
add_compile_definitions(SKILLWRIGHT_VERSION="${PROJECT_VERSION}")

add_subdirectory(cli)
add_subdirectory(editor)
