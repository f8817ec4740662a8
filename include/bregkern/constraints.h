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

/* The same for the entries K(i[p], j[p]). */
BK_API bk_error bk_constraints_add_entries(bk_constraints* constraints, int64_t count, const int64_t* i,
                                           const int64_t* j, const bk_relation* relations, const double* bounds,
                                           const double* weights);

/* The same for the squared distance from i[p] to j[p] less that from i[p] to k[p]. */
BK_API bk_error bk_constraints_add_differences(bk_constraints* constraints, int64_t count, const int64_t* i,
                                               const int64_t* j, const int64_t* k, const bk_relation* relations,
                                               const double* bounds, const double* weights);

/* Bounds the trace of K. */
BK_API bk_error bk_constraints_add_trace(bk_constraints* constraints, bk_relation relation, double bound,
                                         double weight);

/* Bounds the sum of scales[c] z' K z over the columns z of the matrix, which has a row for each point.
 * NULL scales are all 1, so that one column gives z' K z. */
BK_API bk_error bk_constraints_add_vectors(bk_constraints* constraints, const double* data, int64_t rows,
                                           int64_t columns, int64_t row_stride, int64_t column_stride,
                                           const double* scales, bk_relation relation, double bound, double weight);

/* Bounds tr(K A) for a symmetric n x n matrix A. */
BK_API bk_error bk_constraints_add_matrix(bk_constraints* constraints, const double* data, int64_t rows,
                                          int64_t columns, int64_t row_stride, int64_t column_stride,
                                          bk_relation relation, double bound, double weight);

/* Bounds the sum of values[p] K(i[p], j[p]). That is tr(K A) if the entries list both triangles of a sparse A. */
BK_API bk_error bk_constraints_add_sparse(bk_constraints* constraints, int64_t count, const int64_t* i,
                                          const int64_t* j, const double* values, bk_relation relation, double bound,
                                          double weight);

/* Says that point i[p] is nearer to j[p] than to k[p], by a margin in squared distance. NULL margins are the median of
 * the factor's squared distances. The weight is relative, and 1 is the usual one. */
BK_API bk_error bk_constraints_add_triplets(bk_constraints* constraints, const bk_factor* factor, int64_t count,
                                            const int64_t* i, const int64_t* j, const int64_t* k, const double* margins,
                                            double weight);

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

/* How many pairs bk_constraints_add_labels asks for by default. */
BK_API bk_error bk_default_pair_count(int64_t classes, int64_t columns, int64_t* result);

typedef int32_t bk_kind;
enum { BK_KIND_DISTANCE = 0, BK_KIND_ENTRY = 1, BK_KIND_DIFFERENCE = 2, BK_KIND_TRACE = 3, BK_KIND_MATRIX = 4 };

/* Reads the constraints back. Each array has `count` elements, one for each constraint, or is NULL.
 * Row numbers that a kind does not use are 0. */
BK_API bk_error bk_constraints_read(const bk_constraints* constraints, int64_t count, bk_kind* out_kinds,
                                    int64_t* out_i, int64_t* out_j, int64_t* out_k, bk_relation* out_relations,
                                    double* out_bounds, double* out_weights);

#ifdef __cplusplus
}
#endif
#endif
