cmake_minimum_required(VERSION 4.4)
project(Bellbird VERSION 0.1.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "GCC 16 or later is required; found ${CMAKE_CXX_COMPILER_VERSION}")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

include(cmake/Dependencies.cmake)
include(cmake/UnityBuild.cmake)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fno-math-errno)

# Libraries' headers that most files need are compiled once. The option lets ccache see them.
set(common_headers <QString> <QStringList> <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <memory>
    <mutex> <numeric> <optional> <ranges> <set> <span> <stop_token> <variant> <vector>)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)

add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
