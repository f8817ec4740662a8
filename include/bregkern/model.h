/* The map from raw points to rows of a factor. It holds no training rows and never changes. */
#ifndef BREGKERN_MODEL_H
#define BREGKERN_MODEL_H

#include <bregkern/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The steps that made this factor from raw points. */
BK_API bk_error bk_factor_model(const bk_factor* factor, bk_model** result);
BK_API void bk_model_free(bk_model* model);

BK_API bk_error bk_model_input_columns(const bk_model* model, int64_t* result);
BK_API bk_error bk_model_output_columns(const bk_model* model, int64_t* result);

/* Maps each row of `data` to a row of `out`. Inner products and distances between results are the kernel's. */
BK_API bk_error bk_model_transform(const bk_model* model, const double* data, int64_t rows, int64_t columns,
                                   int64_t row_stride, int64_t column_stride, const bk_options* options, double* out,
                                   int64_t out_rows, int64_t out_columns, int64_t out_row_stride,
                                   int64_t out_column_stride);

/* The same, with the mapped points as a factor: the form in which neighbours and clusters take new points. */
BK_API bk_error bk_model_factor(const bk_model* model, const double* data, int64_t rows, int64_t columns,
                                int64_t row_stride, int64_t column_stride, const bk_options* options,
                                bk_factor** result);

#ifdef __cplusplus
}
#endif
#endif
