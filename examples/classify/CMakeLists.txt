cmake_minimum_required(VERSION 4.4)
project(Classify LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(Bellbird 0.1 REQUIRED)
add_executable(classify classify.cpp)
target_link_libraries(classify PRIVATE Bellbird::core)
