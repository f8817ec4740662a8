find_package(Eigen3 3.4 REQUIRED NO_MODULE)

# The baseline is built for this very processor, which bregkern never is.
add_library(plain_projections MODULE plain_projections.cpp)
target_link_libraries(plain_projections PRIVATE Eigen3::Eigen)
set_target_properties(plain_projections PROPERTIES UNITY_BUILD OFF)
target_compile_options(plain_projections PRIVATE -O3 -march=native -DNDEBUG -w)

add_executable(von_neumann_projection von_neumann_projection.cpp)
target_link_libraries(von_neumann_projection PRIVATE bregkern_core)

add_executable(jobs interfaces/jobs.c)
target_link_libraries(jobs PRIVATE bregkern)
