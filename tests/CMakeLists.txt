find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(bellbird_test_support STATIC ${support_sources})
target_link_libraries(bellbird_test_support PUBLIC bellbird_core GTest::gtest)
set_property(SOURCE support/scratch.cpp PROPERTY COMPILE_DEFINITIONS BELLBIRD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_property(SOURCE support/command_line.cpp PROPERTY COMPILE_DEFINITIONS BELLBIRD_CLI="$<TARGET_FILE:bellbird-cli>")

target_precompile_headers(bellbird_test_support PRIVATE ${common_headers} <gtest/gtest.h> <nlohmann/json.hpp>)
# Optimising GoogleTest's macros doubles the build time, and the work under test is in the libraries.
target_compile_options(bellbird_test_support PUBLIC -O0)

bellbird_unify_by_directory(bellbird_test_support)

add_custom_target(bellbird-tests)

# One program for each folder; every source file below it takes part.
function(add_test_program name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE bellbird_test_support bellbird_translations ${ARGN})
    target_precompile_headers(${name} REUSE_FROM bellbird_test_support)
    bellbird_unify_by_directory(${name})
    add_dependencies(bellbird-tests ${name})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

add_library(bellbird_test_main OBJECT core/main.cpp)
target_link_libraries(bellbird_test_main PRIVATE bellbird_test_support)

file(GLOB core_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/* cli)
list(FILTER core_folders EXCLUDE REGEX "\\.")
foreach(folder IN LISTS core_folders)
    cmake_path(GET folder FILENAME name)
    add_test_program(test-${name} ${folder} bellbird_test_main PkgConfig::sndfile Eigen3::Eigen)
endforeach()

add_dependencies(test-cli bellbird-cli)

add_test_program(test-gui gui bellbird_gui Qt6::Test)
add_dependencies(test-gui bellbird-cli)

# A sanitised library cannot be linked into the example, which has its own flags.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
    add_test(NAME Example.BuildsAgainstTheInstalledLibraryAndClassifies
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/example.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER}
                "${CMAKE_PREFIX_PATH}")
endif()

add_subdirectory(bench)
