# Learning a kernel, and going on from a fit.

learn_kernel <- function(k0, constraints, divergence = "logdet", method = "auto", tol = 1e-6, threads = NULL,
                         max_iterations = 1e5, time_limit = Inf, start = NULL, progress = interactive()) {
  from_labels <- !is_constraints(constraints)
  if (from_labels) require_that(is_labels(constraints), constraints, "constraints", "a set of constraints, or labels")
  k0 <- as_kernel(k0, "k0", standardize = from_labels, threads)
  if (from_labels) constraints <- label_constraints(k0, constraints)

  monitor <- new_monitor(progress)
  on.exit(monitor$close())
  options <- make_options(threads, random = TRUE, monitor, divergence, method, tol, max_iterations, time_limit)
  solver <- bk("solver_create", k0$handle, constraints$handle, options)
  if (!is.null(start)) warm_start(solver, start, length(constraints))
  bk("solver_solve", solver)
  warn_unless_solved(new_fit(solver, k0, monitor$history()))
}

warm_start <- function(solver, start, count) {
  if (inherits(start, "bregkern_fit")) start <- start$multipliers
  start <- one_for_each(start, "start", count, NULL, "constraint")
  bk("solver_set_multipliers", solver, count, start, as = c(multipliers = "start"))
}

# Runs `routine` on a copy of the fit's solver, since an R value never changes.
continue_fit <- function(fit, routine, constraints, progress, ...) {
  monitor <- new_monitor(progress)
  on.exit(monitor$close())
  solver <- bk("solver_load", length(fit$solver), fit$solver)
  bk("solver_set_options", solver, make_options(monitor = monitor, ..., options = bk("solver_options", solver)))
  if (!is.null(constraints)) {
    require_that(is_constraints(constraints), constraints, "constraints", "a set of constraints")
    bk("solver_add_constraints", solver, constraints$handle)
  }
  earlier <- fit$history[fit$history$iteration <= bk("solver_iterations", solver), ]
  bk(routine, solver)
  new_fit(solver, fit, rbind(earlier, monitor$history()))
}

update.bregkern_fit <- function(object, constraints = NULL, divergence = NULL, method = NULL, tol = NULL,
                                threads = NULL, max_iterations = 1e5, time_limit = Inf, progress = interactive(), ...) {
  refuse_dots(...)
  warn_unless_solved(continue_fit(
    object, "solver_solve", constraints, progress,
    divergence = divergence, method = method, tol = tol, threads = threads, max_iterations = max_iterations,
    time_limit = time_limit
  ))
}

learn_step <- function(fit, threads = NULL) {
  require_fit(fit)
  continue_fit(fit, "solver_step", NULL, FALSE, threads = threads)
}

require_fit <- function(fit) require_that(inherits(fit, "bregkern_fit"), fit, "fit", "a result of learn_kernel()")

# A fit is the learned kernel, with the solver's results. `like` is a kernel on the same points.
new_fit <- function(solver, like, history) {
  status <- read_status("solver", solver)
  constraints <- new_constraints(bk("solver_constraints", solver))
  results <- c(
    list(status = status, message = bk("solver_summary", solver)),
    read_fields("solver", solver, c("objective", "gap", "violation", "iterations", "mean_evaluations")),
    list(
      divergence = divergences[bk("solver_divergence", solver) + 1L],
      multipliers = bk("solver_multipliers", solver, length(constraints)),
      certificate = if (status == "infeasible") bk("solver_certificate", solver, length(constraints)),
      conflicts = bk("solver_conflicts", solver, bk("solver_conflict_count", solver)),
      set_aside = bk("solver_set_aside_count", solver),
      history = history, constraints = constraints, solver = solver
    )
  )
  kernel <- new_kernel(bk("solver_factor", solver), like$model$input, like$row_names)
  structure(c(unclass(kernel), results), class = c("bregkern_fit", "bregkern_kernel"))
}

initial_kernel <- function(fit) {
  require_fit(fit)
  new_kernel(bk("solver_initial_factor", fit$solver), fit$model$input, fit$row_names)
}

coef.bregkern_fit <- function(object, ...) bk("solver_read_b", object$solver, object$size[c(2, 2)])
