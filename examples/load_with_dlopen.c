/* Uses the library without linking to it: pulls two corners of a square together and pushes two apart. */
#include <bregkern/bregkern.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

static void* find(void* library, const char* name) {
  void* symbol = dlsym(library, name);
  if (symbol == NULL) {
    fprintf(stderr, "%s\n", dlerror());
    exit(EXIT_FAILURE);
  }
  return symbol;
}

/* The library's function, with the type that the header gives it. */
#define BK(name) (__extension__(__typeof__(&bk_##name)) find(library, "bk_" #name))

int main(int argc, char** argv) {
  void* library = dlopen(argc > 1 ? argv[1] : "libbregkern.so.0", RTLD_NOW | RTLD_LOCAL);
  if (library == NULL) {
    fprintf(stderr, "%s\n", dlerror());
    return EXIT_FAILURE;
  }

  const double corners[4][2] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
  const int64_t i[] = {0, 0};
  const int64_t j[] = {1, 2};
  const bk_relation relations[] = {BK_AT_MOST, BK_AT_LEAST};
  const double bounds[] = {0.25, 4};

  bk_factor* factor = NULL;
  bk_constraints* constraints = NULL;
  bk_solver* solver = NULL;
  bk_status status = BK_STATUS_UNSOLVED;
  double distances[2] = {0};
  const int failed = BK(factor_create)(&corners[0][0], 4, 2, 2, 1, &factor) || BK(constraints_create)(&constraints) ||
                     BK(constraints_add_distances)(constraints, 2, i, j, relations, bounds, NULL) ||
                     BK(solver_create)(factor, constraints, NULL, &solver) || BK(solver_solve)(solver, &status) ||
                     BK(solver_distances)(solver, 2, i, j, distances);
  if (failed) {
    fprintf(stderr, "bregkern: %s\n", BK(last_error)());
  } else {
    printf("%s: the squared sides went from 1 and 1 to %.3f and %.3f\n", BK(status_name)(status), distances[0],
           distances[1]);
  }

  BK(solver_free)(solver);
  BK(constraints_free)(constraints);
  BK(factor_free)(factor);
  dlclose(library);
  return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
