find_package(date REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)

# ./dev wheel has built the engine already, and only the bindings depend on the interpreter.
if(SKILLWRIGHT_ENGINE)
    add_library(skillwright_engine INTERFACE)
    target_include_directories(skillwright_engine INTERFACE include)
    target_link_libraries(skillwright_engine INTERFACE
        ${SKILLWRIGHT_ENGINE} fmt::fmt OpenSSL::Crypto Threads::Threads)
    return()
endif()

layer_sources(sources)
add_library(skillwright_engine STATIC ${sources})
# Only include/ is installed, and only that is promised to stay as it is.
target_include_directories(skillwright_engine PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(skillwright_engine PUBLIC cxx_std_20)
target_link_libraries(skillwright_engine
    PUBLIC $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt
    PRIVATE $<BUILD_INTERFACE:date::date> OpenSSL::Crypto Threads::Threads)
set_source_files_properties(core/version.cpp PROPERTIES
    COMPILE_DEFINITIONS SKILLWRIGHT_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    # Position-independent code would otherwise inline nothing that is not in a header.
    target_compile_options(skillwright_engine PRIVATE -fno-semantic-interposition)
    # At -O2, GCC leaves most loops of core/vectorised.h's functions as they are.
    target_compile_options(skillwright_engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
endif()
add_rule_systems(skillwright_engine engine ruleSystems)
compile_in_units(skillwright_engine bat d gr r rep sk u)
target_precompile_headers(skillwright_engine PRIVATE ${standard_headers})
