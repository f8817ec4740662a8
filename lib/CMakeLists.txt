find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_path(BREGKERN_BOOST_INCLUDE boost/math/tools/roots.hpp REQUIRED)
find_path(BREGKERN_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
find_path(BREGKERN_NANOFLANN_INCLUDE nanoflann.hpp REQUIRED)
find_path(BREGKERN_SPECTRA_INCLUDE Spectra/SymEigsSolver.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
if(NOT BREGKERN_OPENBLAS)
  list(FILTER sources EXCLUDE REGEX private_openblas)
endif()

# The code itself. Tests and benchmarks of internal parts link to this too.
add_library(bregkern_core OBJECT ${sources})
target_include_directories(bregkern_core PUBLIC . ../include)
target_include_directories(bregkern_core SYSTEM PUBLIC
  ${BREGKERN_BOOST_INCLUDE} ${BREGKERN_HIGHWAY_INCLUDE} ${BREGKERN_NANOFLANN_INCLUDE} ${BREGKERN_SPECTRA_INCLUDE})
target_link_libraries(bregkern_core PUBLIC Eigen3::Eigen Threads::Threads bregkern_blas)
target_compile_definitions(bregkern_core
  PUBLIC EIGEN_USE_BLAS EIGEN_DONT_PARALLELIZE EIGEN_STACK_ALLOCATION_LIMIT=16384
  PRIVATE BREGKERN_BUILDING BREGKERN_VERSION="${PROJECT_VERSION}")
# Highway includes each of these again for every instruction set, so a unity build must leave them alone.
file(GLOB vector_sources linalg/*kernels.cpp)
set_source_files_properties(${vector_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(bregkern_core PRIVATE linalg/eigen.hpp <functional> <memory> <mutex> <optional>)
set_target_properties(bregkern_core PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(bregkern_is_top_level OR CMAKE_BUILD_TYPE)
  target_compile_options(bregkern_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)
else()  # A parent project that names no build type still wants a fast solver.
  target_compile_options(bregkern_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno -O3 -DNDEBUG>)
endif()

add_library(bregkern SHARED)
add_library(bregkern::bregkern ALIAS bregkern)
target_link_libraries(bregkern PRIVATE bregkern_core)
target_include_directories(bregkern INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(bregkern PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(bregkern PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map,--exclude-libs,ALL,-z,noexecstack")
endif()
