/* Repairs a stress scenario: an analyst has raised one correlation by hand, and the matrix is no longer valid. */
#include <bregkern/bregkern.h>
#include <math.h>
#include <stdio.h>

#include "support/example.h"

enum { ASSETS = 5 };

int main(void) {
  const double stressed[ASSETS][ASSETS] = {{1.00, 0.95, 0.10, -0.40, 0.30},
                                           {0.95, 1.00, 0.70, 0.20, NAN}, /* Never observed together. */
                                           {0.10, 0.70, 1.00, 0.60, 0.25},
                                           {-0.40, 0.20, 0.60, 1.00, 0.10},
                                           {0.30, NAN, 0.25, 0.10, 1.00}};
  const double scenario[ASSETS][ASSETS] = {{0, 1}, {1, 0}}; /* The raised entry must stay. */

  bk_correlation* problem = NULL;
  check(bk_correlation_create(&stressed[0][0], ASSETS, ASSETS, ASSETS, 1, &problem));
  check(bk_correlation_set_fixed(problem, &scenario[0][0], ASSETS, ASSETS, ASSETS, 1));
  check(bk_correlation_solve(problem, NULL, NULL));

  const char* summary = NULL;
  double repaired[ASSETS][ASSETS];
  double largest_change = 0;
  check(bk_correlation_summary(problem, &summary));
  check(bk_correlation_read(problem, &repaired[0][0], ASSETS, ASSETS, ASSETS, 1));
  check(bk_correlation_largest_change(problem, &largest_change));
  bk_correlation_free(problem);

  printf("%s\nlargest change %.3f\n", summary, largest_change);
  for (int row = 0; row < ASSETS; ++row) {
    for (int column = 0; column < ASSETS; ++column) printf("%7.3f", repaired[row][column]);
    printf("\n");
  }
  return 0;
}
