/* Kernel k-means, and a score for the clusters it finds. */
#ifndef BREGKERN_CLUSTERING_H
#define BREGKERN_CLUSTERING_H

#include <bregkern/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The best of `restarts` runs from k-means++ starts; 10 is usual. The progress callback gets the number of
 * rounds so far and zeros; if it cancels, or time runs out, the best clusters so far are returned. */
BK_API bk_error bk_kmeans(const bk_factor* factor, int64_t clusters, int64_t restarts, const bk_options* options,
                          bk_clustering** result);
/* One run from these centres, a row for each, in the factor's coordinates. */
BK_API bk_error bk_kmeans_from_centers(const bk_factor* factor, const double* data, int64_t rows, int64_t columns,
                                       int64_t row_stride, int64_t column_stride, const bk_options* options,
                                       bk_clustering** result);
BK_API void bk_clustering_free(bk_clustering* clustering);

/* Each row's cluster, from 0. */
BK_API bk_error bk_clustering_labels(const bk_clustering* clustering, int64_t count, int64_t* out);
/* The centres, a row for each cluster. */
BK_API bk_error bk_clustering_centers(const bk_clustering* clustering, bk_factor** result);
/* The nearest centre to each row of `points`, which bk_model_factor makes of new points. */
BK_API bk_error bk_clustering_assign(const bk_clustering* clustering, const bk_factor* points,
                                     const bk_options* options, int64_t count, int64_t* out);
/* The sum of squared distances from rows to their centres. */
BK_API bk_error bk_clustering_inertia(const bk_clustering* clustering, double* result);

/* Normalised mutual information, 2 I / (H1 + H2): 1 for equal partitions, 0 for independent ones.
 * Rows with a negative label on either side are left out. */
BK_API bk_error bk_nmi(int64_t count, const int64_t* first, const int64_t* second, double* result);

#ifdef __cplusplus
}
#endif
#endif
