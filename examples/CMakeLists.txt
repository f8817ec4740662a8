find_library(BREGKERN_CSV csv REQUIRED)

add_library(example_support STATIC support/table.c support/example.c support/sequences.c)
target_link_libraries(example_support PUBLIC bregkern m PRIVATE ${BREGKERN_CSV})

foreach(example learn_from_csv nearest_correlation strings unfold_roll definite_boost experiment_digits
    experiment_proteins)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE example_support)
endforeach()

add_executable(load_with_dlopen load_with_dlopen.c)
target_include_directories(load_with_dlopen PRIVATE ../include)
target_link_libraries(load_with_dlopen PRIVATE ${CMAKE_DL_LIBS})
