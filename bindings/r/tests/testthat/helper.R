options(bregkern.threads = 2)

flowers <- as.matrix(iris[1:4])
rownames(flowers) <- paste0("flower", 1:150)
species <- iris$Species

# Higham's example, whose nearest correlation matrix is published.
invalid <- matrix(c(1, 1, 0, 1, 1, 1, 0, 1, 1), 3, dimnames = rep(list(c("a", "b", "c")), 2))

squared_distances <- function(rows, i, j) unname(rowSums((rows[i, , drop = FALSE] - rows[j, , drop = FALSE])^2))

seeded <- function(code) withr::with_seed(1, code)

expect_refusal <- function(code, message, cause = "invalid_argument") {
  testthat::expect_error(code, message, fixed = TRUE, class = paste0("bregkern_", cause))
}

# A folder outside the package, which tests/bindings/r.sh names.
outside <- function(variable, ...) {
  testthat::skip_if(Sys.getenv(variable) == "", paste(variable, "is not set"))
  file.path(Sys.getenv(variable), ...)
}

conflicting <- function() {
  distance_constraints(c(5, 1, 51, 1), c(6, 51, 101, 101), c("<=", "<=", "<=", ">="), c(9, 1, 1, 9))
}

# Stiff enough that fixed-order projections need many thousands of sweeps.
slow_problem <- function(...) {
  stiff <- seeded(label_constraints(flowers, species, weight = 1e6))
  learn_kernel(flowers, stiff, method = "cyclic", tol = 1e-12, ...)
}

swiss_roll <- function(count) {
  angle <- stats::runif(count, 1.5 * pi, 3.5 * pi)
  height <- stats::runif(count, 0, 15)
  along <- (angle * sqrt(1 + angle^2) + asinh(angle)) / 2
  list(points = cbind(angle * cos(angle), height, angle * sin(angle)), flat = cbind(along, height))
}
