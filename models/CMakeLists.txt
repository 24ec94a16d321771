find_package(Qt6Keychain QUIET)
find_package(LibArchive REQUIRED)
find_package(SQLite3 REQUIRED)
if(NOT TARGET SQLite3::SQLite3) # before CMake 4.3
    add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

layer_sources(sources)
add_library(skillwright_models STATIC ${sources})
target_link_libraries(skillwright_models
    PUBLIC skillwright_engine Qt6::Gui
    PRIVATE LibArchive::LibArchive SQLite3::SQLite3 Qt6::Concurrent Qt6::Network Qt6::Svg)
if(Qt6Keychain_FOUND)
    target_link_libraries(skillwright_models PRIVATE ${QTKEYCHAIN_LIBRARIES})
    target_compile_definitions(skillwright_models PRIVATE SKILLWRIGHT_HAS_KEYCHAIN)
else()
    message(STATUS "QtKeychain is not found, so the editor will not keep a game's token")
endif()
add_rule_systems(skillwright_models models systemModels)
compile_in_units(skillwright_models exp i o s)
optimise_lightly(skillwright_models)
target_precompile_headers(skillwright_models PRIVATE ${standard_headers} <QtCore> <QtGui>)

file(GLOB_RECURSE data CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/schemas/*.json ${PROJECT_SOURCE_DIR}/schemas/*.sql
    ${PROJECT_SOURCE_DIR}/examples/*.json ${PROJECT_SOURCE_DIR}/examples/*.svg
    ${PROJECT_SOURCE_DIR}/python/skillwright/evennia/patch.py ${PROJECT_SOURCE_DIR}/systems/*.json)
qt_add_resources(skillwright_models data PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${data})
