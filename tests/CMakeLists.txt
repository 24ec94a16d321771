find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

# Test code is long and runs once, so optimising it costs more than it saves.
function(compile_as_test target)
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# The files of one folder of tests/, and of the folders of that name in tests/systems/NAME/. Those
# in tests/systems/A+B/ need both systems.
function(test_sources variable folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    file(GLOB groups RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/systems CONFIGURE_DEPENDS systems/*)
    get_property(systems GLOBAL PROPERTY RULE_SYSTEMS)
    foreach(group ${groups})
        string(REPLACE "+" ";" missing ${group})
        list(REMOVE_ITEM missing ${systems})
        if(NOT missing)
            file(GLOB more CONFIGURE_DEPENDS
                systems/${group}/${folder}/*.cpp systems/${group}/${folder}/*.h)
            list(APPEND sources ${more})
        endif()
    endforeach()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

test_sources(sources support)
add_library(skillwright_test_support STATIC ${sources})
set_source_files_properties(support/python.cpp PROPERTIES
    COMPILE_DEFINITIONS SUPPORT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/support")
set(running_game
    GAME_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/python/game.py" GAME_PYTHON="${Python_EXECUTABLE}"
    BUILT_PACKAGE="${PROJECT_BINARY_DIR}/python")
set_property(SOURCE support/running_game.cpp PROPERTY COMPILE_DEFINITIONS ${running_game})
add_dependencies(skillwright_test_support skillwright_python)
target_link_libraries(skillwright_test_support PUBLIC skillwright_models Qt6::Test rapidcheck)
compile_as_test(skillwright_test_support)

# In seconds. A sanitizer makes a test up to twenty times as slow.
set(patience 900)
if(CMAKE_CXX_FLAGS MATCHES sanitize)
    set(patience 7200)
endif()

# One program for each folder keeps the build short; each tst_*.cpp is one test of CTest's.
function(add_test_folder folder)
    test_sources(sources ${folder})
    add_executable(tst_${folder} ${sources})
    target_link_libraries(tst_${folder} PRIVATE skillwright_test_support ${ARGN})
    compile_as_test(tst_${folder})
    list(FILTER sources INCLUDE REGEX "/tst_[a-z_]+\\.cpp$")
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND tst_${folder} ${name})
        set_tests_properties(${folder}/${name} PROPERTIES
            TIMEOUT ${patience} ENVIRONMENT QTEST_FUNCTION_TIMEOUT=${patience}000)
    endforeach()
endfunction()

add_test_folder(engine)
add_test_folder(models Qt6::Network)
file(GLOB_RECURSE kept CONFIGURE_DEPENDS models/replays/* models/released/*)
qt_add_resources(tst_models kept PREFIX / BASE models FILES ${kept})
add_test_folder(durability ${CMAKE_DL_LIBS})
# It defines functions of the C library, and must not see their declarations.
set_source_files_properties(durability/faults.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_test_folder(app skillwright_window Qt6::Svg)
add_dependencies(tst_app skillwright-cli)

# The messages are extracted as they are for a translator, and put into a made-up language.
add_test(NAME translations/pseudo_language COMMAND ${Python_EXECUTABLE} -B
    ${CMAKE_CURRENT_SOURCE_DIR}/translations/pseudo_language.py
    ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${CMAKE_CURRENT_BINARY_DIR}/pseudo)
set_tests_properties(translations/pseudo_language PROPERTIES FIXTURES_SETUP pseudo)
set_tests_properties(app/tst_translation PROPERTIES FIXTURES_REQUIRED pseudo)
target_compile_definitions(tst_app PRIVATE PSEUDO_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/pseudo")
add_custom_target(messages USES_TERMINAL COMMAND ${Python_EXECUTABLE} -B
    ${PROJECT_SOURCE_DIR}/translations/extract.py
    ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${PROJECT_BINARY_DIR}/skillwright.ts)

add_test(NAME schemas/tst_examples
    COMMAND ${Python_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/schemas/tst_examples.py)
add_test(NAME structure/tst_structure
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/structure/tst_structure.py)

file(GLOB scripts CONFIGURE_DEPENDS python/tst_*.py systems/*/python/tst_*.py)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    add_test(NAME python/${name} COMMAND ${Python_EXECUTABLE} -B ${script})
    set_tests_properties(python/${name} PROPERTIES
        TIMEOUT 900
        ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python:${CMAKE_CURRENT_SOURCE_DIR}/python)
endforeach()

add_test(NAME package/install_and_link COMMAND ${CMAKE_COMMAND}
    -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/installed
    -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/package/install_and_link.cmake)
# It is compiled here too, for the warnings and the lint.
add_library(example_server OBJECT ${PROJECT_SOURCE_DIR}/game/server/main.cpp)
target_link_libraries(example_server PRIVATE skillwright_engine)

# Every build compiles the fuzzer, so that it keeps up; only ./dev fuzz can link it.
test_sources(sources fuzz)
add_library(fuzz_readers OBJECT ${sources})
set_target_properties(fuzz_readers PROPERTIES UNITY_BUILD ON)
target_link_libraries(fuzz_readers PUBLIC skillwright_models Qt6::Network)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(skillwright_fuzz)
    target_link_libraries(skillwright_fuzz PRIVATE fuzz_readers -fsanitize=fuzzer)
endif()

add_executable(duel_limit bench/duel_limit.cpp)
# The baseline is timed as it would be built on its own.
set_target_properties(duel_limit PROPERTIES AUTOMOC OFF POSITION_INDEPENDENT_CODE OFF)
test_sources(sources bench)
list(FILTER sources EXCLUDE REGEX "_limit\\.cpp$")
add_executable(skillwright_bench ${sources})
set_target_properties(skillwright_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(skillwright_bench duel_limit)
target_compile_definitions(skillwright_bench PRIVATE ${running_game}
    DUEL_LIMIT="$<TARGET_FILE:duel_limit>" BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/bench")
target_link_libraries(skillwright_bench PRIVATE
    skillwright_window skillwright_test_support benchmark::benchmark)

test_sources(sources shots)
add_executable(skillwright_shots ${sources})
compile_as_test(skillwright_shots)
target_link_libraries(skillwright_shots PRIVATE skillwright_window Qt6::Test)
