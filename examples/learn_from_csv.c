/* Learns a kernel from labelled data, and shows how much better k-means finds the classes afterwards. */
#include <bregkern/bregkern.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/example.h"
#include "support/table.h"

int main(int argc, char** argv) {
  if (argc != 2) fail("usage: %s FILE.csv", argv[0]);
  Table table = read_table(argv[1]);

  const double start = seconds_now();
  bk_solver* solver = NULL;
  check(bk_learn_from_labels(table.values, table.rows, table.columns, table.columns, 1, table.labels, NULL, &solver));
  const double seconds = seconds_now() - start;

  bk_factor* before = NULL;
  bk_factor* after = NULL;
  bk_constraints* constraints = NULL;
  check(bk_solver_initial_factor(solver, &before));
  check(bk_solver_factor(solver, &after));
  check(bk_solver_constraints(solver, &constraints));

  int64_t rank = 0;
  int64_t pairs = 0;
  int64_t set_aside = 0;
  bk_status status = BK_STATUS_UNSOLVED;
  double gap = 0;
  check(bk_factor_rank(before, NULL, &rank));
  check(bk_constraints_count(constraints, &pairs));
  check(bk_solver_set_aside_count(solver, &set_aside));
  check(bk_solver_status(solver, &status));
  check(bk_solver_gap(solver, &gap));

  printf("data        %ld rows, %ld columns (rank %ld), %ld classes\n", (long)table.rows, (long)table.columns,
         (long)rank, (long)table.classes);
  printf("pairs       %ld, of which %ld set aside\n", (long)pairs, (long)set_aside);
  printf("status      %s\n", bk_status_name(status));
  printf("gap         %.1e\n", gap);
  printf("time        %.1f ms\n", 1e3 * seconds);
  printf("NMI before  %.3f\n", clustering_score(before, table.labels, table.classes));
  printf("NMI after   %.3f\n", clustering_score(after, table.labels, table.classes));

  bk_constraints_free(constraints);
  bk_factor_free(after);
  bk_factor_free(before);
  bk_solver_free(solver);
  free_table(&table);
  return status == BK_STATUS_OPTIMAL ? EXIT_SUCCESS : EXIT_FAILURE;
}
