/* bregkern learns the kernel matrix that is nearest to K0 = G G' under linear constraints, and proves its answer.
 * This is the one header to include. It is valid C99 and C++. The conventions are in common.h. */
#ifndef BREGKERN_BREGKERN_H
#define BREGKERN_BREGKERN_H

#include <bregkern/clustering.h>
#include <bregkern/common.h>
#include <bregkern/constraints.h>
#include <bregkern/correlation.h>
#include <bregkern/divergence.h>
#include <bregkern/factor.h>
#include <bregkern/kernels.h>
#include <bregkern/model.h>
#include <bregkern/neighbors.h>
#include <bregkern/options.h>
#include <bregkern/partitions.h>
#include <bregkern/solver.h>
#include <bregkern/storage.h>
#include <bregkern/unfolding.h>

#endif
