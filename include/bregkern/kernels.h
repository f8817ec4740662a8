/* Low-rank factors of kernels. `rank` is the most columns wanted. Fewer are made once the trace left out is at most
 * `tolerance` times the whole; 0 stops only at rounding. bk_factor_model maps new points into any of them. */
#ifndef BREGKERN_KERNELS_H
#define BREGKERN_KERNELS_H

#include <bregkern/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The best factor of a semidefinite n x n matrix. `rank` = 0 is no limit.
 * To its model a new point is its n kernel values with the training points. */
BK_API bk_error bk_factor_from_matrix(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                                      int64_t column_stride, int64_t rank, double tolerance, const bk_options* options,
                                      bk_factor** result);

/* Kernels on the rows of `points`, by randomly pivoted Cholesky in O(n rank (rank + columns)). */
BK_API bk_error bk_factor_linear(const bk_factor* points, int64_t rank, double tolerance, const bk_options* options,
                                 bk_factor** result);
/* exp(-gamma |x - y|^2). `gamma` = 0 asks for bk_factor_default_gamma. */
BK_API bk_error bk_factor_rbf(const bk_factor* points, double gamma, int64_t rank, double tolerance,
                              const bk_options* options, bk_factor** result);
/* (x'y + offset)^degree, with offset >= 0. */
BK_API bk_error bk_factor_polynomial(const bk_factor* points, int64_t degree, double offset, int64_t rank,
                                     double tolerance, const bk_options* options, bk_factor** result);
/* One over the median of a sample of the nonzero squared distances between rows. */
BK_API bk_error bk_factor_default_gamma(const bk_factor* points, double* result);

/* Sets out[p] to the kernel value of items i[p] and j[p], on the caller's thread. Return nonzero to give up. */
typedef int32_t (*bk_kernel_callback)(void* context, int64_t count, const int64_t* i, const int64_t* j, double* out);

/* The same for your own kernel on `size` items, such as strings or graphs, from about size * rank of its values.
 * To its model a new item is its kernel values with the landmarks, in their order. */
BK_API bk_error bk_factor_from_function(int64_t size, bk_kernel_callback callback, void* context, int64_t rank,
                                        double tolerance, const bk_options* options, bk_factor** result);
/* The rows that pivoted Cholesky chose, for such a factor or one learned from it. Others have none. */
BK_API bk_error bk_factor_landmark_count(const bk_factor* factor, int64_t* result);
BK_API bk_error bk_factor_landmarks(const bk_factor* factor, int64_t count, int64_t* out);

/* The sum of weights[s] K_s over factors with equally many rows. NULL weights are all 1.
 * To its model a new point is each source's own input, side by side in this order. */
BK_API bk_error bk_factor_combine(int64_t count, const bk_factor* const* factors, const double* weights,
                                  const bk_options* options, bk_factor** result);

/* Kernel principal components: the centred kernel's best factor of `count` columns, the most important first.
 * `out_eigenvalues` has `count` elements or is NULL. `out_trace`, of the whole centred kernel, may be NULL. */
BK_API bk_error bk_factor_components(const bk_factor* factor, int64_t count, const bk_options* options,
                                     double* out_eigenvalues, double* out_trace, bk_factor** result);

#ifdef __cplusplus
}
#endif
#endif
