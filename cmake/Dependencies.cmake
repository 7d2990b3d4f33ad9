include(${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake)

find_package(Qt6 6.10 REQUIRED COMPONENTS Core Widgets Multimedia Svg Test LinguistTools)
find_package(CLI11 REQUIRED)
# Qwt's package file wrongly asks for Qt 5.
bellbird_import_library(qwt qwt_plot.h)

# The programs find these libraries from anywhere, with no environment activated.
get_target_property(qt_core Qt6::Core LOCATION)
cmake_path(GET qt_core PARENT_PATH CMAKE_BUILD_RPATH)
