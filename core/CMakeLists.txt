file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

add_custom_command(
    OUTPUT version.cpp
    COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} "-DSOURCES=${sources}" -DOUTPUT=version.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/WriteVersion.cmake
    DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/cmake/WriteVersion.cmake
    VERBATIM)

add_library(bellbird_core STATIC ${sources} version.cpp)
target_include_directories(bellbird_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_precompile_headers(bellbird_core PRIVATE ${common_headers} <nlohmann/json.hpp>)
target_link_libraries(bellbird_core
    PUBLIC Qt6::Core hwy::hwy nlohmann_json::nlohmann_json
    PRIVATE Eigen3::Eigen hwy::hwy_contrib TBB::tbb ZLIB::ZLIB minizip::minizip svm::svm
            PkgConfig::ffmpeg PkgConfig::fftw PkgConfig::sndfile PkgConfig::soxr
            PkgConfig::xxhash)

# The kernels keep vectors in arrays, which scalable instruction sets forbid. The x86 sets left out
# here would add build time and no speed.
target_compile_definitions(bellbird_core PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_ALL_SVE|HWY_RVV|HWY_SSSE3|HWY_SSE4|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2)")

# Vector types lose their alignment attribute as template arguments, harmlessly.
target_compile_options(bellbird_core PRIVATE -Wno-ignored-attributes)
# TBB has a function that Qt's keyword "emit" would erase.
set_source_files_properties(base/parallel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# With this pass on, GCC copies every sum twice around each VNNI instruction.
set_source_files_properties(sparse/atom_search.cpp sparse/atom_tracker.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-pre>)

# Highway includes a kernel file once per instruction set, and inlining in the hot loops depends on the size of the unit.
bellbird_unify_by_directory(bellbird_core SEPARATE dsp features features/texture learn numeric sparse)
set_source_files_properties(audio/clip_meter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Other programs get it by find_package(Bellbird), as Bellbird::core.
set_target_properties(bellbird_core PROPERTIES EXPORT_NAME core)
target_compile_features(bellbird_core INTERFACE cxx_std_23)
target_link_libraries(bellbird_core INTERFACE $<INSTALL_INTERFACE:Eigen3::Eigen>)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(BellbirdConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS bellbird_core EXPORT BellbirdTargets ARCHIVE DESTINATION lib COMPONENT core
    INCLUDES DESTINATION include/bellbird)
install(DIRECTORY ./ DESTINATION include/bellbird/core COMPONENT core FILES_MATCHING PATTERN *.h)
install(EXPORT BellbirdTargets NAMESPACE Bellbird:: DESTINATION lib/cmake/Bellbird COMPONENT core)
install(FILES ../cmake/BellbirdConfig.cmake ../cmake/CoreDependencies.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/BellbirdConfigVersion.cmake
    DESTINATION lib/cmake/Bellbird COMPONENT core)
