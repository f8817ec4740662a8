/* Settings for solves and for the other calls that take time or draw random numbers. */
#ifndef BREGKERN_OPTIONS_H
#define BREGKERN_OPTIONS_H

#include <bregkern/divergence.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t bk_method;
enum {
  BK_METHOD_AUTO = 0,     /* Suits the method to the problem, and switches if it chose wrongly. */
  BK_METHOD_CYCLIC = 1,   /* Projections in the constraints' own order. */
  BK_METHOD_SHUFFLED = 2, /* Projections in a fresh random order in every sweep. */
  BK_METHOD_NEWTON = 3    /* An interior-point method, for hard or heavily weighted constraints. */
};

/* Runs on the solving thread after each iteration, and five times a second within a long one. The figures may be
 * estimates. Return nonzero to cancel. It may read the solver, but not change or free it.
 *
 * It also runs five times a second, with 0 iterations and a gap of 1, while points are mapped or assigned, neighbours
 * are sought, a kernel is factorised from its formula or function, or an unfolding is set up. These have no partial
 * result, so cancelling fails the call with BK_ERROR_CALLBACK. The handles passed to a call must outlive it. */
typedef int32_t (*bk_progress_callback)(void* context, int64_t iterations, double objective, double gap,
                                        double violation);

BK_API bk_error bk_options_create(bk_options** result);
BK_API void bk_options_free(bk_options* options);

/* Default BK_LOGDET, but BK_FROBENIUS for correlation matrices. */
BK_API bk_error bk_options_set_divergence(bk_options* options, bk_divergence divergence);
/* Default BK_METHOD_AUTO. */
BK_API bk_error bk_options_set_method(bk_options* options, bk_method method);
/* On the relative duality gap and on the relative violation of hard constraints. Default 1e-6. */
BK_API bk_error bk_options_set_tolerance(bk_options* options, double tolerance);
/* For each call of bk_solver_solve. Default 100,000. */
BK_API bk_error bk_options_set_max_iterations(bk_options* options, int64_t max_iterations);
/* For each call of bk_solver_solve. Default INFINITY. */
BK_API bk_error bk_options_set_time_limit(bk_options* options, double seconds);
/* The most threads that a call may use, the caller's included. The default, 0, is one for each processor. */
BK_API bk_error bk_options_set_threads(bk_options* options, int64_t threads);
/* The same seed and thread count give the same result on one machine. Default 0. */
BK_API bk_error bk_options_set_seed(bk_options* options, int64_t seed);
/* `context` must outlive every solver that has these options. A NULL callback removes it. */
BK_API bk_error bk_options_set_progress(bk_options* options, bk_progress_callback callback, void* context);

#ifdef __cplusplus
}
#endif
#endif
