/* Learns a kernel on strings from a kernel function and some labels, and classifies strings that it has not seen. */
#include <bregkern/bregkern.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/example.h"
#include "support/sequences.h"

enum { KNOWN = 300, FRESH = 60, RANK = 40 };

static int32_t string_kernel(void* context, int64_t count, const int64_t* i, const int64_t* j, double* out) {
  const Sequence* sequences = context;
  for (int64_t at = 0; at < count; ++at) out[at] = shared_triples(&sequences[i[at]], &sequences[j[at]]);
  return 0;
}

/* A new string enters a model as its kernel values with the landmarks. */
static bk_factor* map_fresh_strings(const bk_factor* known, const Sequence* sequences) {
  int64_t count = 0;
  int64_t landmarks[RANK];
  check(bk_factor_landmark_count(known, &count));
  check(bk_factor_landmarks(known, count, landmarks));
  double values[FRESH][RANK];
  for (int row = 0; row < FRESH; ++row) {
    for (int at = 0; at < count; ++at)
      values[row][at] = shared_triples(&sequences[KNOWN + row], &sequences[landmarks[at]]);
  }
  bk_model* model = NULL;
  bk_factor* fresh = NULL;
  check(bk_factor_model(known, &model));
  check(bk_model_factor(model, &values[0][0], FRESH, count, RANK, 1, NULL, &fresh));
  bk_model_free(model);
  return fresh;
}

static void report(const char* name, const bk_factor* known, const Sequence* sequences, const int64_t* labels) {
  bk_factor* fresh = map_fresh_strings(known, sequences);
  int64_t guesses[FRESH];
  check(bk_classify(known, KNOWN, labels, fresh, 5, NULL, FRESH, guesses));
  bk_factor_free(fresh);
  int right = 0;
  for (int row = 0; row < FRESH; ++row) right += guesses[row] == (KNOWN + row) % FAMILIES;
  printf("%s: NMI %.2f, and %d of %d new strings classified rightly\n", name, clustering_score(known, labels, FAMILIES),
         right, FRESH);
}

int main(void) {
  Sequence* sequences = simulate_sequences(KNOWN + FRESH, 0.5);
  int64_t labels[KNOWN];
  for (int row = 0; row < KNOWN; ++row) labels[row] = row % FAMILIES;

  bk_factor* initial = NULL;
  bk_constraints* constraints = NULL;
  bk_solver* solver = NULL;
  bk_factor* learned = NULL;
  check(bk_factor_from_function(KNOWN, string_kernel, sequences, RANK, 0, NULL, &initial));
  check(bk_constraints_create(&constraints));
  check(bk_constraints_add_labels(constraints, initial, KNOWN, labels, 0, 1, NULL));
  check(bk_solver_create(initial, constraints, NULL, &solver));
  check(bk_solver_solve(solver, NULL));
  check(bk_solver_factor(solver, &learned));
  report("before", initial, sequences, labels);
  report("after ", learned, sequences, labels);

  bk_factor_free(learned);
  bk_solver_free(solver);
  bk_constraints_free(constraints);
  bk_factor_free(initial);
  free(sequences);
  return 0;
}
