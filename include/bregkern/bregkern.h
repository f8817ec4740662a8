/* bregkern learns the kernel matrix that is nearest to K0 = G G' under linear constraints, and proves its answer.
 * This is the one header to include. It is valid C99 and C++. The conventions are in common.h. */
#ifndef BREGKERN_BREGKERN_H
#define BREGKERN_BREGKERN_H

#include <bregkern/clustering.h>
#include <bregkern/common.h>
#include <bregkern/constraints.h>
#include <bregkern/divergence.h>
#include <bregkern/factor.h>
#include <bregkern/model.h>
#include <bregkern/options.h>
#include <bregkern/solver.h>

#endif
