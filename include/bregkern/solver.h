/* A learning problem and how far it has been solved. The learned kernel is K = (G B)(G B)' for an r x r matrix B. */
#ifndef BREGKERN_SOLVER_H
#define BREGKERN_SOLVER_H

#include <bregkern/options.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a solve ended. Under every status the results describe a semidefinite kernel, with its true gap and violation. */
typedef int32_t bk_status;
enum {
  BK_STATUS_UNSOLVED = 0,         /* New, changed, or stepped but not finished. */
  BK_STATUS_OPTIMAL = 1,          /* The gap and the violation, recomputed from the results, are within tolerance. */
  BK_STATUS_INFEASIBLE = 2,       /* No kernel meets the hard constraints: see bk_solver_certificate. */
  BK_STATUS_NEEDS_LOWER_RANK = 3, /* A hard bound of 0 would cost a rank, which LogDet cannot lose. */
  BK_STATUS_ITERATION_LIMIT = 4,  /* Solve again to go on. */
  BK_STATUS_TIME_LIMIT = 5,       /* Solve again to go on. */
  BK_STATUS_CANCELLED = 6,        /* Solve again to go on. */
  BK_STATUS_STALLED = 7,          /* Rounding stops any further progress. */
  BK_STATUS_LOCAL_OPTIMUM = 8     /* Success on a problem that is not convex. */
};

/* "optimal", "iteration_limit" and so on; "unknown" for any other number. */
BK_API const char* bk_status_name(bk_status status);

/* Starts at K0. Later changes to the constraints or the options do not reach the solver. */
BK_API bk_error bk_solver_create(const bk_factor* factor, const bk_constraints* constraints, const bk_options* options,
                                 bk_solver** result);

/* From data and labels to a solved problem: bk_factor_standardize, bk_constraints_add_labels with its defaults,
 * bk_solver_create and bk_solver_solve. There is a label for each row. */
BK_API bk_error bk_learn_from_labels(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                                     int64_t column_stride, const int64_t* labels, const bk_options* options,
                                     bk_solver** result);

BK_API void bk_solver_free(bk_solver* solver);

/* Iterates until there is a verdict or a limit is reached. `result` may be NULL. */
BK_API bk_error bk_solver_solve(bk_solver* solver, bk_status* result);
/* One iteration. `result` may be NULL. */
BK_API bk_error bk_solver_step(bk_solver* solver, bk_status* result);
/* Cancels the running solve, or else the next one. Another thread may call this during a solve. */
BK_API bk_error bk_solver_cancel(bk_solver* solver);

/* Keeps the progress made, unless the divergence changes. */
BK_API bk_error bk_solver_set_options(bk_solver* solver, const bk_options* options);
/* Changes only the callback, which a loaded solver lacks. */
BK_API bk_error bk_solver_set_progress(bk_solver* solver, bk_progress_callback callback, void* context);
/* Appends constraints. The next solve starts from the multipliers found so far. */
BK_API bk_error bk_solver_add_constraints(bk_solver* solver, const bk_constraints* constraints);
/* A warm start from one multiplier for each constraint. They are scaled down if they would be a poor start. */
BK_API bk_error bk_solver_set_multipliers(bk_solver* solver, int64_t count, const double* multipliers);

BK_API bk_error bk_solver_status(const bk_solver* solver, bk_status* result);
/* The outcome in a sentence, naming any constraints at fault. Valid until this thread's next call of this function. */
BK_API bk_error bk_solver_summary(const bk_solver* solver, const char** result);
/* The divergence from K0 plus the soft constraints' penalties. */
BK_API bk_error bk_solver_objective(const bk_solver* solver, double* result);
BK_API bk_error bk_solver_gap(const bk_solver* solver, double* result);
BK_API bk_error bk_solver_violation(const bk_solver* solver, double* result);
BK_API bk_error bk_solver_iterations(const bk_solver* solver, int64_t* result);
/* How often the root finder has evaluated its function for each projection that needed it, on average. */
BK_API bk_error bk_solver_mean_evaluations(const bk_solver* solver, double* result);
/* How many soft constraints were left out because no kernel can affect them, such as equal rows called dissimilar. */
BK_API bk_error bk_solver_set_aside_count(const bk_solver* solver, int64_t* result);

BK_API bk_error bk_solver_divergence(const bk_solver* solver, bk_divergence* result);
/* New handles on the solver's own options, K0 and constraints. */
BK_API bk_error bk_solver_options(const bk_solver* solver, bk_options** result);
BK_API bk_error bk_solver_initial_factor(const bk_solver* solver, bk_factor** result);
BK_API bk_error bk_solver_constraints(const bk_solver* solver, bk_constraints** result);

/* y, one for each constraint: y >= 0 for BK_AT_MOST and y <= 0 for BK_AT_LEAST.
 * It is infinite for a hard bound of 0 that has cost a rank. */
BK_API bk_error bk_solver_multipliers(const bk_solver* solver, int64_t count, double* out);
/* For BK_STATUS_INFEASIBLE: y of those signs, 0 on soft constraints, with G' (sum y A) G semidefinite and b'y < 0. */
BK_API bk_error bk_solver_certificate(const bk_solver* solver, int64_t count, double* out);
/* The constraints to blame for BK_STATUS_INFEASIBLE or BK_STATUS_NEEDS_LOWER_RANK, the most to blame first. */
BK_API bk_error bk_solver_conflict_count(const bk_solver* solver, int64_t* result);
BK_API bk_error bk_solver_conflicts(const bk_solver* solver, int64_t count, int64_t* out);

/* The learned factor G B, with its own copy of the numbers. */
BK_API bk_error bk_solver_factor(const bk_solver* solver, bk_factor** result);
/* The map from new points to their rows of the learned factor. */
BK_API bk_error bk_solver_model(const bk_solver* solver, bk_model** result);
/* Copies B out. */
BK_API bk_error bk_solver_read_b(const bk_solver* solver, double* out, int64_t rows, int64_t columns,
                                 int64_t row_stride, int64_t column_stride);
/* Entries and squared distances of the learned kernel, without forming its factor. */
BK_API bk_error bk_solver_entries(const bk_solver* solver, int64_t count, const int64_t* i, const int64_t* j,
                                  double* out);
BK_API bk_error bk_solver_distances(const bk_solver* solver, int64_t count, const int64_t* i, const int64_t* j,
                                    double* out);

#ifdef __cplusplus
}
#endif
#endif
