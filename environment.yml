name: bellbird
channels: [conda-forge, nodefaults]
dependencies:
  # Tools
  - gxx 16.*
  - cmake 4.4.*
  - ninja
  - ccache
  - pkg-config
  - clang-tools 22.*
  - clang 22.*  # clang-tidy needs its built-in headers
  # Window
  - qt6-main 6.10.*  # the latest that Qwt is built for
  - qt6-multimedia 6.10.*
  - qwt 6.3.*
  - libgl-devel
  - libopengl-devel
  # Audio
  - libsndfile 1.2.*
  - zlib
  - ffmpeg
  - soxr
  - fftw
  # Arithmetic
  - eigen 5.*
  - libhwy
  - tbb-devel
  - libsvm 337
  # Plumbing
  - cli11
  - nlohmann_json
  - xxhash
  - minizip
  # Tests and benchmarks
  - gtest
