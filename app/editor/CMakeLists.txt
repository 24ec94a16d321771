# The window is a library of its own, so that tests can drive it.
add_library(skillwright_window STATIC
    application.cpp application.h main_window.cpp main_window.h menus.cpp)
target_link_libraries(skillwright_window PUBLIC skillwright_widgets)
compile_in_units(skillwright_window)
optimise_lightly(skillwright_window)

add_executable(skillwright main.cpp)
target_link_libraries(skillwright PRIVATE skillwright_window)
