cmake_minimum_required(VERSION 3.25)
project(GameServer LANGUAGES CXX)

find_package(skillwright REQUIRED)
add_executable(game_server main.cpp)
target_link_libraries(game_server PRIVATE skillwright::engine)
