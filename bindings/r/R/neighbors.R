# Nearest neighbours in a kernel.

# Calls `search` with the queries: the new points, or without a handle the kernel's own.
with_queries <- function(fit, newdata, threads, search) {
  options <- make_options(threads)
  if (missing(newdata)) return(search(list(size = fit$size[1], row_names = fit$row_names), options))
  queries <- mapped_points(fit$model, newdata, options)
  on.exit(release(queries$handle))
  search(queries, options)
}

kernel_neighbors <- function(fit, newdata, k = 5, threads = NULL) {
  fit <- as_kernel(fit, "fit")
  k <- as_count(k, "k", most = fit$size[1])
  with_queries(fit, newdata, threads, function(queries, options) {
    found <- bk("neighbors", fit$handle, queries$handle, k, options, as.double(k) * queries$size)
    by_query <- function(values) `rownames<-`(matrix(values, ncol = k, byrow = TRUE), queries$row_names)
    list(index = by_query(found$out_rows), distance = by_query(found$out_distances))
  })
}

kernel_knn <- function(fit, labels, newdata, k = 5, threads = NULL) {
  fit <- as_kernel(fit, "fit")
  labels <- as_labels(labels, "labels", fit$size[1])
  k <- as_count(k, "k")
  with_queries(fit, newdata, threads, function(queries, options) {
    codes <- bk("classify", fit$handle, fit$size[1], labels$codes, queries$handle, k, options, queries$size)
    stats::setNames(labels$classes[codes], queries$row_names)
  })
}
