/* Unrolls a Swiss roll. Given a file name, it also writes each point and its flat coordinates there. */
#include <bregkern/bregkern.h>
#include <math.h>
#include <stdio.h>

#include "support/example.h"

enum { POINTS = 5000 };

static double roll[POINTS][3];
static double flat[POINTS][2];

int main(int argc, char** argv) {
  for (int row = 0; row < POINTS; ++row) {
    const double turn = 4.71 + 9.42e-6 * (double)random_below(1000000);
    roll[row][0] = turn * cos(turn);
    roll[row][1] = 21e-6 * (double)random_below(1000000);
    roll[row][2] = turn * sin(turn);
  }

  bk_factor* points = NULL;
  bk_unfolding* unfolding = NULL;
  bk_factor* embedding = NULL;
  bk_status status = BK_STATUS_UNSOLVED;
  double distortion = 0;
  check(bk_factor_borrow(&roll[0][0], POINTS, 3, 3, 1, &points));
  check(bk_unfold(points, 8, 2, NULL, &unfolding));
  check(bk_unfolding_status(unfolding, &status));
  check(bk_unfolding_distortion(unfolding, &distortion));
  check(bk_unfolding_embedding(unfolding, &embedding));
  check(bk_factor_read(embedding, &flat[0][0], POINTS, 2, 2, 1));
  bk_factor_free(embedding);
  bk_unfolding_free(unfolding);
  bk_factor_free(points);
  printf("%s: neighbours' distances changed by %.1f%% in the median\n", bk_status_name(status), 100 * distortion);

  if (argc < 2) return 0;
  FILE* file = fopen(argv[1], "w");
  if (file == NULL) fail("cannot write %s", argv[1]);
  for (int row = 0; row < POINTS; ++row) {
    fprintf(file, "%g,%g,%g,%g,%g\n", roll[row][0], roll[row][1], roll[row][2], flat[row][0], flat[row][1]);
  }
  return fclose(file) != 0;
}
