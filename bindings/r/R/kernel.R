# A kernel K = G G', and the ways to make one.

# `input` says how new points are read: see model.R.
new_kernel <- function(handle, input, row_names = NULL, factor = read_factor(handle, row_names)) {
  model <- new_model(bk("factor_model", handle), input)
  fields <- list(factor = factor, size = factor_dim(handle), row_names = row_names, model = model, handle = handle)
  structure(fields, class = "bregkern_kernel")
}

is_kernel <- function(x) inherits(x, "bregkern_kernel")

# Wherever a kernel is wanted, a matrix or data frame stands for its factor.
as_kernel <- function(x, name, standardize = FALSE, threads = NULL) {
  if (is_kernel(x)) return(x)
  x <- as_double_matrix(x, name)
  input <- list(columns = colnames(x))
  if (!standardize) return(new_kernel(borrow(x, name), input, rownames(x), factor = x))
  handle <- bk("factor_standardize", x, make_options(threads), as = c(data = name))
  new_kernel(handle, input, rownames(x), factor = NULL)
}

kernel_factor <- function(x, standardize = FALSE, threads = NULL) {
  kernel <- as_kernel(as_double_matrix(x, "x"), "x", as_flag(standardize, "standardize"), threads)
  if (standardize) kernel$factor <- read_factor(kernel$handle, kernel$row_names)
  kernel
}

kernel_identity <- function(n) {
  new_kernel(bk("factor_identity", as_count(n, "n"), as = c(size = "n")), list(), factor = NULL)
}

kernel_from_matrix <- function(k, rank = NULL, tol = 0, threads = NULL) {
  k <- as_double_matrix(k, "k")
  handle <- bk(
    "factor_from_matrix", k, count_or_zero(rank, "rank"), as_number(tol, "tol"), make_options(threads),
    as = c(data = "k", tolerance = "tol")
  )
  new_kernel(handle, list(columns = colnames(k)), rownames(k))
}

kernel_from_data <- function(x, kernel = "rbf", rank = 100, gamma = NULL, degree = 2, offset = 1, tol = 0,
                             standardize = FALSE, vectorized = FALSE, threads = NULL) {
  options <- make_options(threads, random = TRUE)
  factorize <- function(routine, ...) {
    bk(routine, ..., as_count(rank, "rank"), as_number(tol, "tol"), options, as = c(tolerance = "tol"))
  }
  if (is.function(kernel)) {
    require_that(isFALSE(standardize), standardize, "standardize", "FALSE when the kernel is a function")
    return(kernel_from_function(x, kernel, as_flag(vectorized, "vectorized"), factorize))
  }
  kernel <- as_choice(kernel, "kernel", c("rbf", "linear", "polynomial"))
  require_that(is.null(gamma) || kernel == "rbf", gamma, "gamma", "NULL unless the kernel is \"rbf\"")
  points <- as_kernel(x, "x", as_flag(standardize, "standardize"), threads)
  if (kernel == "rbf" && is.null(gamma)) gamma <- bk("factor_default_gamma", points$handle)
  require_that(is.null(gamma) || as_number(gamma, "gamma") > 0, gamma, "gamma", "positive")
  handle <- switch(kernel,
    rbf = factorize("factor_rbf", points$handle, as.double(gamma)),
    linear = factorize("factor_linear", points$handle),
    polynomial = factorize("factor_polynomial", points$handle, as_count(degree, "degree"), as_number(offset, "offset"))
  )
  result <- new_kernel(handle, points$model$input, points$row_names)
  result$landmarks <- read_landmarks(handle)
  result$gamma <- gamma
  result
}

read_landmarks <- function(handle) bk("factor_landmarks", handle, bk("factor_landmark_count", handle))

as_kernel_list <- function(kernels, name) {
  plain <- is.list(kernels) && !is.object(kernels) && length(kernels) > 0
  require_that(plain, kernels, name, "a list of one or more kernels")
  Map(as_kernel, kernels, sprintf("%s[[%d]]", name, seq_along(kernels)))
}

# Kernels are matched by position, so the same names in another order are a mistake.
require_same_order <- function(first, second, name) {
  if (!is.null(second) && !identical(first, second) && setequal(first, second)) {
    stop_argument(name, " has its rows in another order than the first kernel")
  }
}

combine_kernels <- function(kernels, weights = NULL, threads = NULL) {
  kernels <- as_kernel_list(kernels, "kernels")
  row_names <- Find(Negate(is.null), lapply(kernels, `[[`, "row_names"))
  for (at in seq_along(kernels)) require_same_order(row_names, kernels[[at]]$row_names, sprintf("kernels[[%d]]", at))
  if (!is.null(weights)) weights <- one_for_each(weights, "weights", length(kernels), names(kernels), "kernel")
  handle <- bk(
    "factor_combine", length(kernels), lapply(kernels, `[[`, "handle"), weights, make_options(threads),
    as = c(factors = "kernels")
  )
  new_kernel(handle, list(sources = lapply(kernels, `[[`, "model")), row_names)
}

kernel_pca <- function(fit, dim = 2, threads = NULL) {
  fit <- as_kernel(fit, "fit")
  found <- bk("factor_components", fit$handle, as_count(dim, "dim", most = fit$size[2]), make_options(threads))
  result <- new_kernel(found$result, fit$model$input, fit$row_names)
  result$eigenvalues <- found$out_eigenvalues
  result$trace <- found$out_trace
  result
}
