# Numbers read from kernels.

as_pairs <- function(kernel, i, j, ...) {
  recycle(i = as_rows(i, "i", kernel$row_names), j = as_rows(j, "j", kernel$row_names), ...)
}

pair_values <- function(routine, fit, i, j, threads, ...) {
  fit <- as_kernel(fit, "fit")
  pairs <- as_pairs(fit, i, j)
  bk(routine, fit$handle, length(pairs$i), pairs$i, pairs$j, ..., make_options(threads))
}

kernel_entries <- function(fit, i, j, threads = NULL) pair_values("factor_entries", fit, i, j, threads)

kernel_distances <- function(fit, i, j, threads = NULL) pair_values("factor_distances", fit, i, j, threads)

pair_scores <- function(fit, i, j, threshold, threads = NULL) {
  pair_values("pair_scores", fit, i, j, threads, as_number(threshold, "threshold"))
}

pair_threshold <- function(fit, i, j, similar, threads = NULL) {
  fit <- as_kernel(fit, "fit")
  pairs <- as_pairs(fit, i, j, similar = as_flags(similar, "similar"))
  found <- bk("pair_threshold", fit$handle, length(pairs$i), pairs$i, pairs$j, pairs$similar, make_options(threads))
  list(threshold = found$result, accuracy = found$out_accuracy)
}

kernel_rank <- function(fit, threads = NULL) bk("factor_rank", as_kernel(fit, "fit")$handle, make_options(threads))

as.matrix.bregkern_kernel <- function(x, ...) tcrossprod(predict.bregkern_kernel(x))

bregman_divergence <- function(x, y, divergence = "logdet", threads = NULL) {
  divergence <- enum_value(divergence, "divergence", divergences)
  if (is_kernel(x) || is_kernel(y)) {
    # Here a matrix is the kernel itself, not a factor.
    require_that(is_kernel(x), x, "x", "a kernel, as y is: see kernel_from_matrix()")
    require_that(is_kernel(y), y, "y", "a kernel, as x is: see kernel_from_matrix()")
    require_same_order(x$row_names, y$row_names, "y")
    return(bk("factor_divergence", divergence, x$handle, y$handle, make_options(threads)))
  }
  if (in_rows(x) || in_rows(y)) {
    x <- as_double_matrix(x, "x")
    return(bk("matrix_divergence", divergence, x, matching_square(y, "y", rownames(x))))
  }
  y <- one_for_each(y, "y", length(x), names(x), "element of x")
  bk("vector_divergence", divergence, length(x), as_doubles(x, "x"), y)
}
