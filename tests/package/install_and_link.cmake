# Installs everything into an empty folder, then builds the example server against that alone.
file(REMOVE_RECURSE ${WORK})
macro(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE said COMMAND_ERROR_IS_FATAL ANY)
endmacro()

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/prefix)
file(GLOB_RECURSE headers RELATIVE ${WORK}/prefix/include ${WORK}/prefix/include/*)
if(NOT headers STREQUAL "skillwright/engine.h")
    message(FATAL_ERROR "Each installed header is a promise, and these are: ${headers}")
endif()
run(${CMAKE_COMMAND} -S ${SOURCE}/game/server -B ${WORK}/server -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${WORK}/prefix -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}")
run(${CMAKE_COMMAND} --build ${WORK}/server)

set(example ${WORK}/prefix/share/skillwright/examples/desert)
run(${WORK}/prefix/bin/skillwright-cli fight ${example} arena_duel --seed 42)
string(REGEX MATCH "[^\n]+ wins" winner "${said}")
run(${WORK}/server/game_server ${example})
if(NOT winner OR NOT said MATCHES "[Hh]unt.*\n${winner}")
    message(FATAL_ERROR "Expected a gain in Hunt and then '${winner}', but the server said: ${said}")
endif()
file(REMOVE_RECURSE ${WORK})
