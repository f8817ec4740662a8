test_that("Higham's example gets its published answer, with its names", {
  repair <- nearest_correlation(invalid)
  expect_equal(repair$matrix[upper.tri(invalid)], c(0.7607, 0.1573, 0.7607), tolerance = 1e-4)
  expect_identical(attributes(repair$matrix), attributes(invalid))
  expect_equal(repair$distance, norm(repair$matrix - invalid, "F"))
  expect_equal(repair$largest_change, max(abs(repair$matrix - invalid)))
})

test_that("the answer is nearPD's", {
  skip_if_not_installed("Matrix")
  x <- seeded(matrix(runif(900, -1, 1), 30))
  x <- (x + t(x)) / 2
  diag(x) <- 1
  expected <- Matrix::nearPD(x, corr = TRUE, conv.tol = 1e-12, maxit = 1000)$mat
  expect_equal(nearest_correlation(Matrix::Matrix(x), tol = 1e-9)$matrix, as.matrix(expected), tolerance = 1e-5)
})

test_that("weights go by variable or by entry, and by name", {
  weights <- c(a = 100, b = 1, c = 2)
  repair <- function(weights) nearest_correlation(invalid, weights = weights, tol = 1e-9)$matrix
  by_variable <- repair(weights)
  expect_gt(by_variable["a", "b"], by_variable["b", "c"] + 0.1)
  expect_identical(repair(rev(weights)), by_variable)
  expect_equal(repair(outer(rev(weights), rev(weights))), by_variable, tolerance = 1e-4)
})

test_that("fixed entries, bounds, the floor and the rank hold", {
  repair <- function(...) nearest_correlation(invalid, ...)
  expect_equal(repair(fixed = invalid == 0)$matrix["a", "c"], 0, tolerance = 1e-5)
  expect_equal(repair(lower = 0.3)$matrix["a", "c"], 0.3, tolerance = 1e-5)
  expect_equal(repair(upper = 0.6)$matrix["a", "b"], 0.6, tolerance = 1e-5)
  expect_equal(min(eigen(repair(min_eigenvalue = 0.1)$matrix)$values), 0.1, tolerance = 1e-4)
  expect_no_warning(low <- repair(rank = 2))
  expect_identical(ncol(low$factor), 2L)
  expect_equal(tcrossprod(low$factor), low$matrix)
  expect_warning(repair(fixed = TRUE), class = "bregkern_infeasible")
})

test_that("missing entries, covariances, other divergences and factors are repaired", {
  gappy <- nearest_correlation(replace(invalid, invalid == 0, NA))
  expect_identical(gappy$missing_count, 1L)
  expect_gt(gappy$matrix["a", "c"], 0.99)
  expect_equal(nearest_correlation(4 * invalid, covariance = TRUE)$matrix, 4 * nearest_correlation(invalid)$matrix)
  inverse_change <- solve(nearest_correlation(cov(flowers), "logdet", tol = 1e-10)$matrix) - solve(cov(flowers))
  expect_lt(max(abs(inverse_change[upper.tri(inverse_change)])), 1e-3)
  from_factor <- nearest_correlation(kernel_factor(flowers / 8), rank = 3)
  expect_null(from_factor$matrix)
  expect_equal(rowSums(from_factor$factor^2), setNames(rep(1, 150), rownames(flowers)))
})

test_that("Higham and Strabic's matrices get the known distances", {
  read <- function(name) read.csv(outside("BREGKERN_DATA", "correlation", paste0(name, ".csv")), header = FALSE)
  known <- c(tec03 = 0.0374166726, mmb13 = 30.33235704, usgs13 = 0.0550510587)
  for (name in names(known)) expect_equal(nearest_correlation(read(name))$distance, known[[name]], tolerance = 1e-5)
  fixed <- nearest_correlation(read("fing97"), fixed = read("fing97_fixed_pattern") == 1)
  expect_equal(fixed$distance, 0.0495157811, tolerance = 1e-5)
})
