/* What every example needs. An example ends at its first error. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <bregkern/bregkern.h>
#include <stddef.h>

void fail(const char* format, ...) __attribute__((format(printf, 1, 2), noreturn));
void check(bk_error error);
/* Like realloc, for `count` elements. */
void* resize(void* memory, int64_t count, size_t element_size);
double seconds_now(void);
/* The same sequence on every run. */
int64_t random_below(int64_t count);

/* The learned factor, or NULL if the constraints are proved infeasible. */
bk_factor* learn_if_feasible(const bk_factor* factor, const bk_constraints* constraints, const bk_options* options);

/* How well k-means on the factor recovers the labels. */
double clustering_score(const bk_factor* factor, const int64_t* labels, int64_t classes);

#endif
