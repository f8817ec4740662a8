/* DefiniteBoost (Tsuda, Raetsch and Warmuth): the density matrix nearest to I / n in relative entropy for which each
 * tr(K C) <= 0. It is the von Neumann divergence from the identity, with a trace of 1. Here each C says that a point
 * is at most half as far from the next, in squared distance, as from the one after. */
#include <bregkern/bregkern.h>
#include <math.h>
#include <stdio.h>

#include "support/example.h"

enum { POINTS = 8 };

int main(void) {
  bk_factor* identity = NULL;
  bk_constraints* constraints = NULL;
  bk_options* options = NULL;
  check(bk_factor_identity(POINTS, &identity));
  check(bk_constraints_create(&constraints));
  check(bk_constraints_add_trace(constraints, BK_EQUAL, 1, INFINITY));
  for (int point = 0; point + 2 < POINTS; ++point) {
    double vectors[POINTS][2] = {{0}}; /* C = 2 a a' - b b' */
    const double scales[] = {2, -1};
    vectors[point][0] = vectors[point][1] = 1;
    vectors[point + 1][0] = vectors[point + 2][1] = -1;
    check(bk_constraints_add_vectors(constraints, &vectors[0][0], POINTS, 2, 2, 1, scales, BK_AT_MOST, 0, INFINITY));
  }
  check(bk_options_create(&options));
  check(bk_options_set_divergence(options, BK_VON_NEUMANN));
  check(bk_options_set_method(options, BK_METHOD_CYCLIC));

  bk_factor* learned = learn_if_feasible(identity, constraints, options);
  const int64_t from[] = {0, 0};
  const int64_t to[] = {1, 2};
  double distances[2];
  check(bk_factor_distances(learned, 2, from, to, NULL, distances));
  printf("the second neighbour is %.3f times as far as the first, in squared distance\n", distances[1] / distances[0]);

  bk_factor_free(learned);
  bk_options_free(options);
  bk_constraints_free(constraints);
  bk_factor_free(identity);
  return 0;
}
