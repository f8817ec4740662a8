find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_library(BREGKERN_CMOCKA cmocka REQUIRED)

# Tests spend their time compiling, not running.
add_compile_options(-O1)

add_library(harness STATIC support/harness.cpp)
target_include_directories(harness PUBLIC . ../include)
target_link_libraries(harness PUBLIC ${BREGKERN_CMOCKA} Threads::Threads)

# Through the C API of the shared library, as users call it.
add_library(api_support STATIC support/dense.cpp support/calls.cpp)
target_link_libraries(api_support PUBLIC harness bregkern Eigen3::Eigen)
# Eigen would otherwise allocate differently in dense.cpp, which is built without sanitizers to save minutes.
target_compile_definitions(api_support PUBLIC
  EIGEN_MALLOC_ALREADY_ALIGNED=1 BREGKERN_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases")
set_source_files_properties(support/dense.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "-fno-sanitize=all;-g0")
file(GLOB api_tests CONFIGURE_DEPENDS api/*.cpp)
add_executable(api ${api_tests})
target_link_libraries(api PRIVATE api_support)
foreach(source ${api_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME ${name} COMMAND api "${name}: *")
endforeach()

# Parts that the C API does not expose by themselves.
file(GLOB internal_tests CONFIGURE_DEPENDS internal/*.cpp)
add_executable(internal ${internal_tests})
target_link_libraries(internal PRIVATE harness bregkern_core)
add_test(NAME internal COMMAND internal)

# The vector kernels of older processors.
set(instruction_sets avx2)
if(NOT BREGKERN_SANITIZE)
  list(APPEND instruction_sets baseline)
endif()
foreach(instructions ${instruction_sets})
  add_test(NAME internal_${instructions} COMMAND internal)
  set_tests_properties(internal_${instructions} PROPERTIES ENVIRONMENT BREGKERN_SIMD=${instructions})
  foreach(name projections neighbors clustering kernels factors)
    add_test(NAME ${name}_${instructions} COMMAND api "${name}: *")
    set_tests_properties(${name}_${instructions} PROPERTIES ENVIRONMENT BREGKERN_SIMD=${instructions})
  endforeach()
endforeach()

add_subdirectory(embedding)

if(BREGKERN_EXAMPLES)
  add_test(NAME csv_example COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/csv_example.sh $<TARGET_FILE:learn_from_csv>)
  add_test(NAME dlopen_example COMMAND load_with_dlopen $<TARGET_FILE:bregkern>)
  set_tests_properties(dlopen_example PROPERTIES PASS_REGULAR_EXPRESSION "optimal: .* 0.250 and 4.000")
endif()
if(BREGKERN_EXAMPLES AND NOT BREGKERN_SANITIZE)
  add_test(NAME other_examples COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/other_examples.sh ${PROJECT_BINARY_DIR}/examples)
endif()
if(NOT BREGKERN_SANITIZE)
  add_test(NAME doc_snippets COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/doc_snippets.sh $<TARGET_FILE_DIR:bregkern>)
  add_test(NAME installed_package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/installed_package.sh ${PROJECT_BINARY_DIR})
endif()
