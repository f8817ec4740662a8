/* The nearest correlation matrix: the nearest semidefinite matrix with a unit diagonal. The options give the
 * divergence, and here their default is BK_FROBENIUS. */
#ifndef BREGKERN_CORRELATION_H
#define BREGKERN_CORRELATION_H

#include <bregkern/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The plain job in one call. `out` is size x size like the data. `status` and `distance` may be NULL. */
BK_API bk_error bk_nearest_correlation(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                                       int64_t column_stride, const bk_options* options, double* out, int64_t out_rows,
                                       int64_t out_columns, int64_t out_row_stride, int64_t out_column_stride,
                                       bk_status* status, double* distance);

/* A problem to refine with the setters below. The matrix is symmetric, and NaN marks a missing entry.
 * BK_LOGDET and BK_VON_NEUMANN need it complete and semidefinite, and keep to its range. */
BK_API bk_error bk_correlation_create(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                                      int64_t column_stride, bk_correlation** result);
/* The same for G G', with a factor as the result and no n x n array. Without a limit on the rank it keeps to the
 * range of G, where there may be no answer. Of the setters, only variable weights, the rank and covariance apply. */
BK_API bk_error bk_correlation_from_factor(const bk_factor* factor, bk_correlation** result);
BK_API void bk_correlation_free(bk_correlation* correlation);

/* The squared change in entry (i, j) counts weights[i] * weights[j] times. They must be positive. */
BK_API bk_error bk_correlation_set_variable_weights(bk_correlation* correlation, int64_t count, const double* weights);
/* The squared change in each entry counts as often as this symmetric matrix says. 0 leaves the entry free. */
BK_API bk_error bk_correlation_set_entry_weights(bk_correlation* correlation, const double* data, int64_t rows,
                                                 int64_t columns, int64_t row_stride, int64_t column_stride);
/* Off-diagonal entries keep their value wherever this symmetric matrix is not 0. */
BK_API bk_error bk_correlation_set_fixed(bk_correlation* correlation, const double* data, int64_t rows, int64_t columns,
                                         int64_t row_stride, int64_t column_stride);
/* Symmetric matrices of bounds on the off-diagonal entries. NaN or an infinity is no bound. */
BK_API bk_error bk_correlation_set_lower_bounds(bk_correlation* correlation, const double* data, int64_t rows,
                                                int64_t columns, int64_t row_stride, int64_t column_stride);
BK_API bk_error bk_correlation_set_upper_bounds(bk_correlation* correlation, const double* data, int64_t rows,
                                                int64_t columns, int64_t row_stride, int64_t column_stride);
/* A floor on the correlation matrix's eigenvalues, in [0, 1). The default, 1e-8, makes Cholesky succeed.
 * A result of limited rank has none, and asking it for more than the default is an error. */
BK_API bk_error bk_correlation_set_min_eigenvalue(bk_correlation* correlation, double min_eigenvalue);
/* A limit on the rank, or 0 for none. The problem is then not convex, and success is BK_STATUS_LOCAL_OPTIMUM. */
BK_API bk_error bk_correlation_set_rank(bk_correlation* correlation, int64_t rank);
/* Nonzero says that the input is a covariance matrix: its correlations are repaired and its variances kept. */
BK_API bk_error bk_correlation_set_covariance(bk_correlation* correlation, int32_t covariance);

/* Solves from the start. Under every status the result is exactly symmetric, has exactly the diagonal asked for and
 * respects the floor. `result` may be NULL. */
BK_API bk_error bk_correlation_solve(bk_correlation* correlation, const bk_options* options, bk_status* result);

/* The rest describe the last solve. */
BK_API bk_error bk_correlation_status(const bk_correlation* correlation, bk_status* result);
/* The outcome in a sentence. Valid until this thread's next call of this function. */
BK_API bk_error bk_correlation_summary(const bk_correlation* correlation, const char** result);
BK_API bk_error bk_correlation_read(const bk_correlation* correlation, double* out, int64_t rows, int64_t columns,
                                    int64_t row_stride, int64_t column_stride);
/* The result as a factor, when the input was one or the rank was limited. */
BK_API bk_error bk_correlation_factor(const bk_correlation* correlation, bk_factor** result);
/* The Frobenius norm of the change, without weights, over the entries that were not missing. */
BK_API bk_error bk_correlation_distance(const bk_correlation* correlation, double* result);
/* The largest change in one entry. For a factor this call takes O(n^2 r) time. */
BK_API bk_error bk_correlation_largest_change(const bk_correlation* correlation, double* result);
/* The relative duality gap; with a limit on the rank, the relative size of the gradient. */
BK_API bk_error bk_correlation_gap(const bk_correlation* correlation, double* result);
BK_API bk_error bk_correlation_iterations(const bk_correlation* correlation, int64_t* result);
/* How many pairs of variables had a missing entry. */
BK_API bk_error bk_correlation_missing_count(const bk_correlation* correlation, int64_t* result);

#ifdef __cplusplus
}
#endif
#endif
