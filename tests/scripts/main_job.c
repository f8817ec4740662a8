/* What a project that depends on bregkern would do first. */
#include <bregkern/bregkern.h>

int main(void) {
  const double data[] = {0, 5, 1, 0, 0, 1, 1, 6};
  const int64_t labels[] = {0, 1, 0, 1};
  bk_solver* solver = 0;
  bk_status status = BK_STATUS_UNSOLVED;
  return bk_learn_from_labels(data, 4, 2, 2, 1, labels, 0, &solver) || bk_solver_status(solver, &status) ||
         status != BK_STATUS_OPTIMAL;
}
