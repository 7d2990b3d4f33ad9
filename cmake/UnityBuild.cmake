# Compiles each directory of a target as one translation unit, which the compiler and clang-tidy then parse once.
# File-local names must therefore be unique within a directory. Directories listed after SEPARATE are compiled file
# by file.
function(bellbird_unify_by_directory target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" SEPARATE)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^/.*\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(RELATIVE_PATH directory BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        if(NOT directory IN_LIST arg_SEPARATE)
            string(MAKE_C_IDENTIFIER ${directory} group)
            # Clang's static analyser enters included source files only if the including file has this name.
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP UnifiedSource_${group})
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
