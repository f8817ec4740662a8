# Unfolding a curved sheet of points.

unfold <- function(x, neighbors = 8, dim = 2, tol = 1e-6, threads = NULL, max_iterations = 1e5, time_limit = Inf,
                   progress = interactive()) {
  points <- as_kernel(x, "x")
  monitor <- new_monitor(progress)
  on.exit(monitor$close())
  options <- make_options(threads, random = TRUE, monitor, NULL, NULL, tol, max_iterations, time_limit)
  unfolding <- bk(
    "unfold", points$handle, as_count(neighbors, "neighbors"), as_count(dim, "dim"), options,
    as = c(points = "x", dimension = "dim")
  )
  on.exit(release(unfolding), add = TRUE)

  result <- c(
    list(
      embedding = read_factor(bk("unfolding_embedding", unfolding), points$row_names),
      eigenvalues = bk("unfolding_eigenvalues", unfolding, bk("unfolding_eigenvalue_count", unfolding)),
      status = read_status("unfolding", unfolding), history = monitor$history()
    ),
    read_fields("unfolding", unfolding, c("pieces", "distortion"))
  )
  warn_unless_solved(structure(result, class = "bregkern_unfolding"))
}
