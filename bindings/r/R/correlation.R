# The nearest correlation matrix.

nearest_correlation <- function(x, divergence = "frobenius", weights = NULL, fixed = NULL, min_eigenvalue = 1e-8,
                                rank = NULL, threads = NULL, lower = NULL, upper = NULL, covariance = FALSE,
                                tol = 1e-6, max_iterations = 1e5, time_limit = Inf, progress = interactive()) {
  monitor <- new_monitor(progress)
  on.exit(monitor$close())
  options <- make_options(threads, FALSE, monitor, divergence, NULL, tol, max_iterations, time_limit)

  if (!is_kernel(x)) x <- as_double_matrix(x, "x")
  problem <- if (is_kernel(x)) bk("correlation_from_factor", x$handle) else bk("correlation_create", x, as = as_x)
  on.exit(release(problem), add = TRUE)
  refine_correlation(problem, x, weights, fixed, lower, upper)
  if (!is_kernel(x) || !missing(min_eigenvalue)) {
    bk("correlation_set_min_eigenvalue", problem, as_number(min_eigenvalue, "min_eigenvalue"))
  }
  bk("correlation_set_rank", problem, count_or_zero(rank, "rank"))
  bk("correlation_set_covariance", problem, as_flag(covariance, "covariance"), as = as_x)
  bk("correlation_solve", problem, options, as = as_x)

  result <- c(
    read_correlation(problem, x, has_factor = is_kernel(x) || !is.null(rank)),
    list(divergence = as_choice(divergence, "divergence", divergences), history = monitor$history())
  )
  warn_unless_solved(structure(result, class = "bregkern_correlation"))
}

as_x <- c(data = "x")

variable_count <- function(x) if (is_kernel(x)) x$size[1] else nrow(x)

variable_names <- function(x) {
  if (is_kernel(x)) return(x$row_names)
  if (is.null(colnames(x))) rownames(x) else colnames(x)
}

refine_correlation <- function(problem, x, weights, fixed, lower, upper) {
  size <- variable_count(x)
  set_matrix <- function(setting, value, name) {
    if (is.null(value)) return()
    if (is.null(dim(value)) && length(value) == 1) value <- matrix(value, size, size)
    value <- matching_square(value, name, variable_names(x))
    bk(paste0("correlation_set_", setting), problem, value, as = c(data = name))
  }
  if (is.null(weights) || in_rows(weights)) {
    set_matrix("entry_weights", weights, "weights")
  } else {
    weights <- one_for_each(weights, "weights", size, variable_names(x), "variable")
    bk("correlation_set_variable_weights", problem, size, weights)
  }
  set_matrix("fixed", fixed, "fixed")
  set_matrix("lower_bounds", lower, "lower")
  set_matrix("upper_bounds", upper, "upper")
}

read_correlation <- function(problem, x, has_factor) {
  dense <- !is_kernel(x)
  if (dense) {
    repaired <- bk("correlation_read", problem, dim(x))
    dimnames(repaired) <- dimnames(x)
  }
  c(
    list(
      matrix = if (dense) repaired,
      factor = if (has_factor) read_factor(bk("correlation_factor", problem), variable_names(x)),
      status = read_status("correlation", problem), message = bk("correlation_summary", problem)
    ),
    read_fields("correlation", problem, c("distance", "gap", "iterations", "missing_count")),
    # For a factor this would take O(n^2 r) time, which the solve is there to avoid.
    list(largest_change = if (dense) bk("correlation_largest_change", problem), input = x)
  )
}

as.matrix.bregkern_correlation <- function(x, ...) if (is.null(x$matrix)) tcrossprod(x$factor) else x$matrix
