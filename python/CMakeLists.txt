# The Python module. setup.py builds it with SKILLWRIGHT_WHEEL, for the interpreter that runs pip.
# Otherwise it is for the tests, whose stand-in for Evennia needs the distribution's Django.
find_program(Python_EXECUTABLE python3 HINTS /usr/bin)
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir
    OUTPUT_VARIABLE from_pip OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(pybind11 2.10 CONFIG REQUIRED HINTS ${from_pip})

pybind11_add_module(skillwright_python NO_EXTRAS bindings.cpp)
target_link_libraries(skillwright_python PRIVATE skillwright_engine)
optimise_lightly(skillwright_python)
set_target_properties(skillwright_python PROPERTIES
    OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/skillwright)
install(TARGETS skillwright_python DESTINATION . COMPONENT Python EXCLUDE_FROM_ALL)

# With these links, the build's python/ folder is a place from which the whole package imports.
file(GLOB sources CONFIGURE_DEPENDS skillwright/*)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/skillwright)
foreach(source ${sources})
    cmake_path(GET source FILENAME name)
    file(CREATE_LINK ${source} ${CMAKE_CURRENT_BINARY_DIR}/skillwright/${name} SYMBOLIC)
endforeach()
