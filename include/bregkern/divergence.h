/* The Bregman divergences, and their values. */
#ifndef BREGKERN_DIVERGENCE_H
#define BREGKERN_DIVERGENCE_H

#include <bregkern/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/*                 On matrices                          On numbers                    Finite when
 * BK_LOGDET       tr(X Y^-1) - log det(X Y^-1) - rank  x/y - log(x/y) - 1            range X = range Y
 * BK_VON_NEUMANN  tr(X log X - X log Y - X + Y)        x log(x/y) - x + y            range X lies in range Y
 * BK_FROBENIUS    |X - Y|^2 / 2                        (x - y)^2 / 2                 always */
typedef int32_t bk_divergence;
enum { BK_LOGDET = 0, BK_VON_NEUMANN = 1, BK_FROBENIUS = 2 };

/* Summed over the elements: Itakura-Saito, relative entropy, or half the squared Euclidean distance. */
BK_API bk_error bk_vector_divergence(bk_divergence divergence, int64_t count, const double* x, const double* y,
                                     double* result);

/* Of two symmetric matrices, which must be semidefinite except under BK_FROBENIUS. */
BK_API bk_error bk_matrix_divergence(bk_divergence divergence, const double* x, int64_t x_rows, int64_t x_columns,
                                     int64_t x_row_stride, int64_t x_column_stride, const double* y, int64_t y_rows,
                                     int64_t y_columns, int64_t y_row_stride, int64_t y_column_stride, double* result);

/* Of the kernels of two factors with equally many rows, in O(n r^2). */
BK_API bk_error bk_factor_divergence(bk_divergence divergence, const bk_factor* x, const bk_factor* y,
                                     const bk_options* options, double* result);

#ifdef __cplusplus
}
#endif
#endif
