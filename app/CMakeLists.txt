find_package(CLI11 REQUIRED)

add_subdirectory(cli)
add_subdirectory(editor)
add_subdirectory(package)
