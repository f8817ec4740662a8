/* Kulis, Sustik and Dhillon's protein experiment: a full-rank kernel learned from a target kernel's distances alone,
 * scored by 5 nearest neighbours in 2-fold cross-validation.
 * Usage: experiment_proteins [KERNEL.csv]    Each line is a row of the target kernel, then the class.
 * The paper's GyrB kernel is not available, so the default is a stand-in: a string kernel on 52 simulated sequences. */
#include <bregkern/bregkern.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/example.h"
#include "support/sequences.h"
#include "support/table.h"

enum { RUNS = 20 };

static Table stand_in(void) {
  const int64_t size = 52;
  Sequence* sequences = simulate_sequences(size, 0.5);
  Table table = {size, size, FAMILIES, resize(NULL, size * size, sizeof(double)), resize(NULL, size, sizeof(int64_t))};
  for (int64_t row = 0; row < size; ++row) table.labels[row] = row % FAMILIES;
  for (int64_t at = 0; at < size * size; ++at) {
    const Sequence* a = &sequences[at / size];
    const Sequence* b = &sequences[at % size];
    table.values[at] = shared_triples(a, b) / sqrt(shared_triples(a, a) * shared_triples(b, b));
  }
  free(sequences);
  return table;
}

static int64_t* shuffled(int64_t count) {
  int64_t* order = resize(NULL, count, sizeof *order);
  for (int64_t at = 0; at < count; ++at) {
    const int64_t other = random_below(at + 1);
    order[at] = at;
    order[at] = order[other];
    order[other] = at;
  }
  return order;
}

static double cross_validated_accuracy(const bk_factor* factor, const Table* table) {
  int64_t* order = shuffled(table->rows);
  int64_t* known = resize(NULL, table->rows, sizeof *known);
  int64_t* guesses = resize(NULL, table->rows, sizeof *guesses);
  double right = 0;
  for (int fold = 0; fold < 2; ++fold) {
    for (int64_t row = 0; row < table->rows; ++row) known[row] = order[row] % 2 == fold ? table->labels[row] : -1;
    check(bk_classify(factor, table->rows, known, NULL, 5, NULL, table->rows, guesses));
    for (int64_t row = 0; row < table->rows; ++row)
      right += order[row] % 2 != fold && guesses[row] == table->labels[row];
  }
  free(guesses);
  free(known);
  free(order);
  return right / (double)table->rows;
}

/* From the identity, with `count` different pairs held at the target's distance. */
static double accuracy_from_pairs(const bk_factor* target, const Table* table, int64_t count,
                                  const bk_options* options) {
  bk_constraints* constraints = NULL;
  check(bk_constraints_create(&constraints));
  int64_t* order = shuffled(table->rows * table->rows);
  for (int64_t at = 0, added = 0; added < count; ++at) {
    const int64_t i = order[at] / table->rows;
    const int64_t j = order[at] % table->rows;
    if (i >= j) continue;
    const bk_relation equal = BK_EQUAL;
    double bound = 0;
    check(bk_factor_distances(target, 1, &i, &j, NULL, &bound));
    check(bk_constraints_add_distances(constraints, 1, &i, &j, &equal, &bound, NULL));
    ++added;
  }
  bk_factor* identity = NULL;
  check(bk_factor_identity(table->rows, &identity));
  bk_factor* learned = learn_if_feasible(identity, constraints, options);
  if (learned == NULL) fail("the target's own distances were found infeasible");
  const double accuracy = cross_validated_accuracy(learned, table);
  bk_factor_free(learned);
  bk_factor_free(identity);
  bk_constraints_free(constraints);
  free(order);
  return accuracy;
}

int main(int argc, char** argv) {
  Table table = argc > 1 ? read_table(argv[1]) : stand_in();
  bk_factor* target = NULL;
  bk_options* options = NULL;
  check(bk_factor_from_matrix(table.values, table.rows, table.columns, table.columns, 1, 0, 0, NULL, &target));
  check(bk_options_create(&options));
  double target_accuracy = 0;
  for (int run = 0; run < RUNS; ++run) target_accuracy += cross_validated_accuracy(target, &table) / RUNS;

  printf("| Constraints | LogDet | von Neumann | Target kernel |\n|---|---|---|---|\n");
  const int64_t percents[] = {0, 5, 15, 30, 60, 100};
  for (int at = 0; at < 6; ++at) {
    const int64_t count = table.rows * (table.rows - 1) / 2 * percents[at] / 100;
    printf("| %ld |", (long)count);
    for (bk_divergence divergence = BK_LOGDET; divergence <= BK_VON_NEUMANN; ++divergence) {
      check(bk_options_set_divergence(options, divergence));
      double accuracy = 0;
      for (int run = 0; run < RUNS; ++run) accuracy += accuracy_from_pairs(target, &table, count, options) / RUNS;
      printf(" %.3f |", accuracy);
    }
    printf(" %.3f |\n", target_accuracy);
  }
  bk_options_free(options);
  bk_factor_free(target);
  free_table(&table);
  return 0;
}
