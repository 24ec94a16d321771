# Each optional rule system is a folder of systems/, with a folder for each layer that it has. Its
# sources are built into that layer's target: a target of its own would read Qt's headers again.

# Declares one, in systems/CMakeLists.txt.
function(rule_system name)
    cmake_parse_arguments(PARSE_ARGV 1 system "" "" NEEDS)
    get_property(declared GLOBAL PROPERTY RULE_SYSTEMS)
    foreach(needed ${system_NEEDS})
        if(NOT needed IN_LIST declared)
            message(FATAL_ERROR "The rule system ${name} needs ${needed}, which is not listed before it")
        endif()
    endforeach()
    set_property(GLOBAL APPEND PROPERTY RULE_SYSTEMS ${name})
endfunction()

function(capitalise variable word)
    string(SUBSTRING ${word} 0 1 first)
    string(SUBSTRING ${word} 1 -1 rest)
    string(TOUPPER ${first} first)
    set(${variable} ${first}${rest} PARENT_SCOPE)
endfunction()

# Adds what the systems have for a layer to its target, and defines the function `registry`. That
# calls registerSpeedModels() if there is a speed/models/speed_models.cpp, and so on.
function(add_rule_systems target layer registry)
    get_property(systems GLOBAL PROPERTY RULE_SYSTEMS)
    capitalise(Layer ${layer})
    foreach(system ${systems})
        set(folder ${PROJECT_SOURCE_DIR}/systems/${system}/${layer})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        if(EXISTS ${folder}/${system}_${layer}.cpp)
            capitalise(System ${system})
            string(APPEND declarations "void register${System}${Layer}(Registry &registry);\n")
            string(APPEND functions "register${System}${Layer}, ")
        endif()
    endforeach()
    configure_file(${PROJECT_SOURCE_DIR}/cmake/registry.cpp.in ${layer}/registry.cpp)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${layer}/registry.cpp)
endfunction()
