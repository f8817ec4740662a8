/* Kulis, Sustik and Dhillon's digits experiment: how k-means improves as random pairs are constrained.
 * Usage: experiment_digits FILE.csv [DRAWS [E]] */
#include <bregkern/bregkern.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/example.h"
#include "support/table.h"

/* The paper's constraints: hard, at 1 - e or 1 + e times the pair's own squared distance. */
static void add_paper_pairs(bk_constraints* constraints, const bk_factor* factor, const Table* table, int64_t count,
                            double e) {
  for (int64_t added = 0; added < count;) {
    const int64_t i = random_below(table->rows);
    const int64_t j = random_below(table->rows);
    double bound = 0;
    check(bk_factor_distances(factor, 1, &i, &j, NULL, &bound));
    if (bound == 0 || table->labels[i] < 0 || table->labels[j] < 0) continue;
    const bk_relation relation = table->labels[i] == table->labels[j] ? BK_AT_MOST : BK_AT_LEAST;
    bound *= 1 - e * relation;
    check(bk_constraints_add_distances(constraints, 1, &i, &j, &relation, &bound, NULL));
    ++added;
  }
}

/* Prints the mean NMI over the feasible draws. An e of 0 stands for bregkern's own soft constraints. */
static void print_cell(const bk_factor* factor, const Table* table, bk_divergence divergence, int64_t count, double e,
                       int draws) {
  bk_options* options = NULL;
  check(bk_options_create(&options));
  check(bk_options_set_divergence(options, divergence));
  double sum = 0;
  int feasible = 0;
  for (int draw = 0; draw < draws; ++draw) {
    bk_constraints* constraints = NULL;
    check(bk_constraints_create(&constraints));
    check(bk_options_set_seed(options, draw));
    if (e > 0) add_paper_pairs(constraints, factor, table, count, e);
    if (e == 0) check(bk_constraints_add_labels(constraints, factor, table->rows, table->labels, count, 1, options));
    bk_factor* learned = learn_if_feasible(factor, constraints, options);
    if (learned != NULL) sum += clustering_score(learned, table->labels, table->classes);
    feasible += learned != NULL;
    bk_factor_free(learned);
    bk_constraints_free(constraints);
  }
  bk_options_free(options);
  if (feasible > 0) printf(" %.3f", sum / feasible);
  if (feasible < draws) printf(" (%d infeasible)", draws - feasible);
  printf(" |");
}

int main(int argc, char** argv) {
  const int draws = argc > 2 ? atoi(argv[2]) : 100;
  const double e = argc > 3 ? atof(argv[3]) : 0.25;
  if (argc < 2 || draws < 1 || !(e > 0 && e < 1)) fail("usage: %s FILE.csv [DRAWS [E]], with 0 < E < 1", argv[0]);
  Table table = read_table(argv[1]);
  bk_factor* factor = NULL;
  check(bk_factor_create(table.values, table.rows, table.columns, table.columns, 1, &factor));

  const double before = clustering_score(factor, table.labels, table.classes);
  printf("| Constraints | LogDet, hard | von Neumann, hard | Defaults |\n|---|---|---|---|\n");
  printf("| 0 | %.3f | %.3f | %.3f |\n", before, before, before);
  const int counts[] = {30, 60, 120, 240, 420};
  for (int at = 0; at < 5; ++at) {
    printf("| %d |", counts[at]);
    print_cell(factor, &table, BK_LOGDET, counts[at], e, draws);
    print_cell(factor, &table, BK_VON_NEUMANN, counts[at], e, draws);
    print_cell(factor, &table, BK_LOGDET, counts[at], 0, draws);
    printf("\n");
  }
  bk_factor_free(factor);
  free_table(&table);
  return 0;
}
