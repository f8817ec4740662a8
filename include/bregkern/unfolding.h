/* Flattens a curved sheet of points: learns the kernel of greatest variance that keeps neighbours' distances. */
#ifndef BREGKERN_UNFOLDING_H
#define BREGKERN_UNFOLDING_H

#include <bregkern/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Unfolds the rows of `points` into `dimension` coordinates; 8 neighbours and 2 coordinates are usual.
 * The options' divergence is not used. */
BK_API bk_error bk_unfold(const bk_factor* points, int64_t neighbors, int64_t dimension, const bk_options* options,
                          bk_unfolding** result);
BK_API void bk_unfolding_free(bk_unfolding* unfolding);

BK_API bk_error bk_unfolding_status(const bk_unfolding* unfolding, bk_status* result);
/* A row of coordinates for each point. Equal points get equal rows. */
BK_API bk_error bk_unfolding_embedding(const bk_unfolding* unfolding, bk_factor** result);
/* All the learned kernel's eigenvalues, the largest first. A gap after the first few shows the true dimension. */
BK_API bk_error bk_unfolding_eigenvalue_count(const bk_unfolding* unfolding, int64_t* result);
BK_API bk_error bk_unfolding_eigenvalues(const bk_unfolding* unfolding, int64_t count, double* out);
/* How many pieces the neighbour graph had. More than one were joined by the shortest links. */
BK_API bk_error bk_unfolding_pieces(const bk_unfolding* unfolding, int64_t* result);
/* The median relative change in the distances between neighbours, in the embedding. */
BK_API bk_error bk_unfolding_distortion(const bk_unfolding* unfolding, double* result);

#ifdef __cplusplus
}
#endif
#endif
