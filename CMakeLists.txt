cmake_minimum_required(VERSION 3.25)
project(Skillwright VERSION 1.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/fast_build.cmake)
include(cmake/rule_systems.cmake)

if(NOT MSVC)
    # Designated initialisers leave members at their defaults on purpose. GCC 12 reports
    # overlaps and unset values inside std::string and std::optional that cannot happen, and
    # later ones take any reference that is looked up by a temporary key for a dangling one.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers
        "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized;-Wno-dangling-reference>")
endif()

add_subdirectory(systems)
add_subdirectory(engine)
add_subdirectory(python)
if(SKILLWRIGHT_WHEEL)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Network Concurrent Charts Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # so that the layers compile side by side
# The moc of Qt 6.4 cannot parse the <concepts> of GCC 12, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

add_compile_definitions(QT_NO_KEYWORDS)
add_subdirectory(models)
add_subdirectory(widgets)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
