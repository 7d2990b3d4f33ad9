configure_file(${PROJECT_SOURCE_DIR}/resources/genres.bellbird ${PROJECT_BINARY_DIR}/share/bellbird/genres.bellbird COPYONLY)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(bellbird-cli ${cli_sources})
target_link_libraries(bellbird-cli PRIVATE bellbird_core bellbird_translations CLI11::CLI11)
target_compile_options(bellbird-cli PRIVATE -O1)
bellbird_unify_by_directory(bellbird-cli)

# A library, so that the tests drive the same window as the program.
file(GLOB_RECURSE gui_sources CONFIGURE_DEPENDS gui/*.cpp gui/*.h)
list(FILTER gui_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(bellbird_gui STATIC ${gui_sources})
set_target_properties(bellbird_gui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_precompile_headers(bellbird_gui REUSE_FROM bellbird_widgets)
target_link_libraries(bellbird_gui PUBLIC bellbird_widgets PRIVATE Qt6::Multimedia)
bellbird_unify_by_directory(bellbird_gui)

add_executable(bellbird gui/main.cpp)
target_link_libraries(bellbird PRIVATE bellbird_gui bellbird_translations)

# The window's own code only wires things up; -O3 would lengthen the build and speed up nothing.
target_compile_options(bellbird_gui PRIVATE -O1)

# Installed as plain files, the programs keep the path to the libraries that they were built with.
install(PROGRAMS $<TARGET_FILE:bellbird> $<TARGET_FILE:bellbird-cli> DESTINATION bin COMPONENT programs)
install(FILES ${PROJECT_SOURCE_DIR}/resources/genres.bellbird DESTINATION share/bellbird COMPONENT programs)
