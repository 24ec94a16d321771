# A source file here is a few hundred lines under a hundred thousand of Qt and the standard library,
# so the build's time goes into reading those again. All that follows reads them less often.

find_program(CCACHE ccache)
if(CCACHE)
    # With a base directory, a fresh clone in another place hits the same cache. Without the
    # sloppiness, ccache passes over whatever uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

set(standard_headers <algorithm> <chrono> <functional> <map> <memory> <numeric> <optional> <ranges>
    <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h> <nlohmann/json.hpp>)

# Every source file under the calling folder; each layer is one folder and one target.
function(layer_sources variable)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS *.cpp *.h)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Compiles a target's sources as a few units, of about a minute each. Its folders are taken in the
# order of their names, and a new unit starts at each name that follows the target's. Two files of
# a unit cannot give one name to different things, even in unnamed namespaces.
function(compile_in_units target)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        string(REGEX REPLACE "(/systems/[^/]+)/(engine|models|widgets)(/[^/]+)?$" "\\1" folder "${folder}")
        cmake_path(GET folder FILENAME folder)
        set(unit first)
        foreach(start ${ARGN})
            if(folder STRGREATER_EQUAL start)
                set(unit ${start})
            endif()
        endforeach()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# For all but the engine. -O0 would be quicker still, but the linker keeps one copy of each inline
# function, and the engine would be given those that are not optimised.
function(optimise_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()
