find_package(muparser REQUIRED)
find_package(Threads REQUIRED)

layer_sources(sources)
add_library(skillwright_engine STATIC ${sources})
target_include_directories(skillwright_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(skillwright_engine PRIVATE muparser::muparser Threads::Threads)
if(NOT MSVC)
    # Position-independent code would otherwise inline nothing that is not in a header.
    target_compile_options(skillwright_engine PRIVATE -fno-semantic-interposition)
endif()
