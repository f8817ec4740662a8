/* Nearest neighbours and pair scores in a kernel. New points come as a factor, from bk_model_factor. */
#ifndef BREGKERN_NEIGHBORS_H
#define BREGKERN_NEIGHBORS_H

#include <bregkern/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* For each row of `queries`, its k nearest rows of `factor`, nearest first and ties to the lower row. The search is
 * exact. NULL queries are the factor's own rows, each without itself. `count` is k times the number of queries, whose
 * results follow one another. `out_distances`, which are squared, may be NULL. */
BK_API bk_error bk_neighbors(const bk_factor* factor, const bk_factor* queries, int64_t k, const bk_options* options,
                             int64_t count, int64_t* out_rows, double* out_distances);

/* The commonest label among each query's k nearest labelled rows; a tie goes to the label seen nearest. A negative
 * label is none. NULL queries are the factor's own rows, each without itself. */
BK_API bk_error bk_classify(const bk_factor* factor, int64_t label_count, const int64_t* labels,
                            const bk_factor* queries, int64_t k, const bk_options* options, int64_t count,
                            int64_t* out);

/* The squared distance that best separates the pairs called similar (nonzero) from the others, and its balanced
 * accuracy on them. `out_accuracy` may be NULL. */
BK_API bk_error bk_pair_threshold(const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j,
                                  const int32_t* similar, const bk_options* options, double* out_accuracy,
                                  double* result);
/* (threshold - d) / (threshold + d) for each pair's squared distance d: between -1 and 1, and positive if similar. */
BK_API bk_error bk_pair_scores(const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j,
                               double threshold, const bk_options* options, double* out);

#ifdef __cplusplus
}
#endif
#endif
