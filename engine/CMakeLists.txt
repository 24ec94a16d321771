find_package(muparser REQUIRED)
find_package(Threads REQUIRED)

layer_sources(sources)
add_library(skillwright_engine STATIC ${sources})
target_include_directories(skillwright_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(skillwright_engine PRIVATE muparser::muparser Threads::Threads)
