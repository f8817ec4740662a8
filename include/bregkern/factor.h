/* A kernel matrix K = G G', held as its n x r factor G: one row for each point. A factor never changes. */
#ifndef BREGKERN_FACTOR_H
#define BREGKERN_FACTOR_H

#include <bregkern/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* G is a copy of the array. */
BK_API bk_error bk_factor_create(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                                 int64_t column_stride, bk_factor** result);

/* G is the array itself. Keep it alive and unchanged until this factor is freed, and with it every solver and
 * correlation problem made from it, and every handle from bk_solver_initial_factor on those. */
BK_API bk_error bk_factor_borrow(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                                 int64_t column_stride, bk_factor** result);

/* G is the data with each column centred and scaled to variance 1; a constant column becomes 0.
 * Models learned from this factor do the same to new points. */
BK_API bk_error bk_factor_standardize(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                                      int64_t column_stride, const bk_options* options, bk_factor** result);

/* K = I, for learning from constraints alone. */
BK_API bk_error bk_factor_identity(int64_t size, bk_factor** result);

BK_API void bk_factor_free(bk_factor* factor);

BK_API bk_error bk_factor_rows(const bk_factor* factor, int64_t* result);
BK_API bk_error bk_factor_columns(const bk_factor* factor, int64_t* result);
/* The rank of K, which is less than the number of columns when some are dependent. */
BK_API bk_error bk_factor_rank(const bk_factor* factor, const bk_options* options, int64_t* result);

/* Copies G out. */
BK_API bk_error bk_factor_read(const bk_factor* factor, double* out, int64_t rows, int64_t columns, int64_t row_stride,
                               int64_t column_stride);

/* out[p] = K(i[p], j[p]). */
BK_API bk_error bk_factor_entries(const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j,
                                  const bk_options* options, double* out);
/* out[p] is the squared distance between points i[p] and j[p]. */
BK_API bk_error bk_factor_distances(const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j,
                                    const bk_options* options, double* out);

#ifdef __cplusplus
}
#endif
#endif
