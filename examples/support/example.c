#include "example.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void fail(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  fflush(stdout);
  _Exit(EXIT_FAILURE);
}

void check(bk_error error) {
  if (error != BK_OK) fail("bregkern: %s", bk_last_error());
}

void* resize(void* memory, int64_t count, size_t element_size) {
  void* resized = realloc(memory, (size_t)count * element_size + 1);
  if (resized == NULL) fail("out of memory");
  return resized;
}

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

int64_t random_below(int64_t count) {
  static unsigned short state[3] = {1, 2, 3};
  return (int64_t)(erand48(state) * (double)count);
}

bk_factor* learn_if_feasible(const bk_factor* factor, const bk_constraints* constraints, const bk_options* options) {
  bk_solver* solver = NULL;
  bk_status status = BK_STATUS_UNSOLVED;
  const char* summary = NULL;
  bk_factor* learned = NULL;
  check(bk_solver_create(factor, constraints, options, &solver));
  check(bk_solver_solve(solver, &status));
  check(bk_solver_summary(solver, &summary));
  if (status != BK_STATUS_OPTIMAL && status != BK_STATUS_INFEASIBLE) fail("%s", summary);
  if (status == BK_STATUS_OPTIMAL) check(bk_solver_factor(solver, &learned));
  bk_solver_free(solver);
  return learned;
}

double clustering_score(const bk_factor* factor, const int64_t* labels, int64_t classes) {
  int64_t rows = 0;
  check(bk_factor_rows(factor, &rows));
  bk_clustering* clustering = NULL;
  check(bk_kmeans(factor, classes, 10, NULL, &clustering));
  int64_t* clusters = resize(NULL, rows, sizeof *clusters);
  check(bk_clustering_labels(clustering, rows, clusters));
  double nmi = 0;
  check(bk_nmi(rows, labels, clusters, &nmi));
  free(clusters);
  bk_clustering_free(clustering);
  return nmi;
}
