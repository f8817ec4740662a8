/* An ordered set of linear constraints on a kernel. A weight of INFINITY makes a constraint hard; a finite weight
 * makes it soft, with a penalty of that weight. Row numbers are checked against the factor when a solver gets them. */
#ifndef BREGKERN_CONSTRAINTS_H
#define BREGKERN_CONSTRAINTS_H

#include <bregkern/common.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t bk_relation;
enum { BK_AT_LEAST = -1, BK_EQUAL = 0, BK_AT_MOST = 1 };

BK_API bk_error bk_constraints_create(bk_constraints** result);
BK_API void bk_constraints_free(bk_constraints* constraints);

BK_API bk_error bk_constraints_count(const bk_constraints* constraints, int64_t* result);
BK_API bk_error bk_constraints_append(bk_constraints* constraints, const bk_constraints* more);

/* Bounds the squared distance between points i[p] and j[p]. NULL weights make them all hard. */
BK_API bk_error bk_constraints_add_distances(bk_constraints* constraints, int64_t count, const int64_t* i,
                                             const int64_t* j, const bk_relation* relations, const double* bounds,
                                             const double* weights);

/* Says that points i[p] and j[p] are similar (nonzero) or not (0). Similar pairs should come within the 5th percentile
 * of the factor's squared distances, the others beyond the 95th. The weight is relative, and 1 is the usual one. */
BK_API bk_error bk_constraints_add_pairs(bk_constraints* constraints, const bk_factor* factor, int64_t count,
                                         const int64_t* i, const int64_t* j, const int32_t* similar, double weight);

/* Draws different pairs of labelled rows, half of them of one class, and adds them as bk_constraints_add_pairs does.
 * There is a label for each row, negative where the class is unknown. `pairs` = 0 asks for
 * max(1,000, 20 classes^2, 20 columns), up to 5,000,000. Fewer are added if fewer exist: see bk_constraints_count. */
BK_API bk_error bk_constraints_add_labels(bk_constraints* constraints, const bk_factor* factor, int64_t count,
                                          const int64_t* labels, int64_t pairs, double weight,
                                          const bk_options* options);

/* Reads the constraints back. Each array has `count` elements, one for each constraint, or is NULL. */
BK_API bk_error bk_constraints_read(const bk_constraints* constraints, int64_t count, int64_t* out_i, int64_t* out_j,
                                    bk_relation* out_relations, double* out_bounds, double* out_weights);

#ifdef __cplusplus
}
#endif
#endif
