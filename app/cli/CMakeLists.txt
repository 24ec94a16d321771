layer_sources(sources)
add_executable(skillwright-cli ${sources})
target_link_libraries(skillwright-cli PRIVATE skillwright_models CLI11::CLI11)
