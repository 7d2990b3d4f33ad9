# Each file here is a program of its own: transforms.cpp gives bellbird-bench-transforms.
file(GLOB drivers CONFIGURE_DEPENDS *.cpp)
add_custom_target(bellbird-bench)
foreach(driver IN LISTS drivers)
    cmake_path(GET driver STEM name)
    add_executable(bellbird-bench-${name} ${driver})
    target_link_libraries(bellbird-bench-${name} PRIVATE bellbird_core)
    add_dependencies(bellbird-bench bellbird-bench-${name})
endforeach()
