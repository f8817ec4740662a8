/* Learning from a factor that is spread over many machines. The solve needs only the constrained rows and a small
 * summary of the rest. Summarise each partition, merge the summaries in any order, and learn on one machine. */
#ifndef BREGKERN_PARTITIONS_H
#define BREGKERN_PARTITIONS_H

#include <bregkern/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A factor of at most r rows with the same G'G: the R of G = Q R. */
BK_API bk_error bk_factor_summarize(const bk_factor* factor, const bk_options* options, bk_factor** result);
/* The summary of the rows behind both summaries. */
BK_API bk_error bk_factor_merge_summaries(const bk_factor* first, const bk_factor* second, const bk_options* options,
                                          bk_factor** result);
/* The rows of `part`, standing for the whole factor that `summary` describes and that they are among. A solver on it
 * finds the whole factor's B, for any constraints on those rows. BK_LOGDET needs no summary, and takes `part` as it is.
 */
BK_API bk_error bk_factor_with_summary(const bk_factor* part, const bk_factor* summary, const bk_options* options,
                                       bk_factor** result);

#ifdef __cplusplus
}
#endif
#endif
