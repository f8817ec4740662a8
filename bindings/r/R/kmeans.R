# Kernel k-means.

kernel_kmeans <- function(fit, centers, nstart = 10, threads = NULL, progress = interactive()) {
  fit <- as_kernel(fit, "fit")
  monitor <- new_monitor(progress)
  on.exit(monitor$close())
  options <- make_options(threads, random = TRUE, monitor)
  clustering <- if (in_rows(centers)) {
    bk("kmeans_from_centers", fit$handle, as_double_matrix(centers, "centers"), options, as = c(data = "centers"))
  } else {
    count <- as_count(centers, "centers")
    bk("kmeans", fit$handle, count, as_count(nstart, "nstart"), options, as = c(clusters = "centers"))
  }
  on.exit(release(clustering), add = TRUE)

  cluster <- bk("clustering_labels", clustering, fit$size[1])
  names(cluster) <- fit$row_names
  centers <- read_factor(bk("clustering_centers", clustering))
  result <- list(
    cluster = cluster, centers = centers, size = tabulate(cluster, nrow(centers)),
    tot.withinss = bk("clustering_inertia", clustering), kernel = fit
  )
  structure(result, class = "bregkern_kmeans")
}

# A clustering handle cannot be saved, so the nearest centre is found as a nearest neighbour.
predict.bregkern_kmeans <- function(object, newdata, threads = NULL, ...) {
  refuse_dots(...)
  if (missing(newdata)) return(object$cluster)
  options <- make_options(threads)
  points <- mapped_points(object$kernel$model, newdata, options)
  on.exit(release(points$handle))
  nearest <- bk("neighbors", borrow(object$centers, "centers"), points$handle, 1, options, points$size)
  stats::setNames(nearest$out_rows, points$row_names)
}

nmi <- function(first, second) {
  first <- as_labels(first, "first")$codes
  bk("nmi", length(first), first, as_labels(second, "second", length(first))$codes)
}
