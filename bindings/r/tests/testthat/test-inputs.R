test_that("every way of holding numbers gives the same kernel", {
  counts <- matrix(c(1, 0, 1, 1, 1, 0), 3)
  forms <- list(counts == 1, array(as.integer(counts), 3:2), as.data.frame(counts), as.table(counts), ts(counts))
  for (form in c(forms, list(data.frame(both = I(counts))))) {
    expect_equal(kernel_entries(form, c(1, 1, 3), c(1, 2, 2)), c(2, 1, 0))
  }
  skip_if_not_installed("Matrix")
  for (sparse in c(TRUE, FALSE)) expect_equal(kernel_factor(Matrix::Matrix(counts, sparse = sparse))$factor, counts)
})

test_that("predict matches columns by name, and otherwise by position", {
  fit <- learn_kernel(iris[1:4], species)
  expected <- unname(fit$factor)
  expect_equal(predict(fit, iris[5:1]), expected)
  expect_equal(predict(fit, unname(flowers)), expected)
  expect_equal(predict(fit, rev(flowers[1, ])), expected[1, , drop = FALSE])
  expect_identical(dim(predict(fit, iris[0, ])), c(0L, 4L))
  expect_refusal(predict(fit, iris[2:5]), "newdata has no column named \"Sepal.Length\"")
  expect_refusal(predict(fit, cbind(flowers, Petal.Width = 1)), "more than one column named \"Petal.Width\"")
  expect_refusal(predict(fit, unname(flowers[, 1:3])), "newdata has 3 columns")
  expect_refusal(predict(fit, new_data = iris), "unused arguments: (new_data = iris)")
})

test_that("a double matrix is not copied, and changing it later does not reach the kernel", {
  x <- matrix(1, 1e5, 20)
  peak_growth <- function(code) {
    before <- gc(reset = TRUE)["Vcells", "used"]
    force(code)
    gc()["Vcells", "max used"] - before
  }
  expect_lt(peak_growth(kernel <- kernel_factor(x)), length(x) / 10)
  kernel$factor <- NULL
  x[1, ] <- 0
  gc()
  expect_identical(kernel_entries(kernel, 1, 1), 20)
})

test_that("errors name the R argument and count from 1", {
  expect_refusal(kernel_factor(replace(flowers, 152, NA)), "x[2, 2] is NA or NaN")
  expect_refusal(kernel_factor(iris), "column \"Species\" of x is factor")
  expect_refusal(kernel_factor(as.matrix(iris)), "x is a character matrix")
  expect_refusal(kernel_factor(iris[0, 1:4]), "nrow(x) is 0")
  expect_refusal(kernel_identity(2.5), "n is 2.5")
  expect_refusal(kernel_from_matrix(matrix(1:4, 2)), "k[1, 2] is 3 and k[2, 1] is 2")
  expect_refusal(distance_constraints(c(1, 0), 2, "<=", 1), "i[2] is 0")
  expect_refusal(distance_constraints(1, c(2, NA), "<=", 1), "j[2] is NA")
  expect_refusal(distance_constraints(factor(3:4), 2, "<=", 1), "i is of class factor")
  expect_refusal(distance_constraints(1:3, 1:2, "<=", 1), "j has 2 elements")
  expect_refusal(distance_constraints(1, 2, "<", 1), "relation is \"<\"")
  expect_refusal(distance_constraints(1, 2, "<=", c(1, -1)), "bound[2] is -1")
  expect_refusal(distance_constraints(1, 2, "<=", 1, 0), "weight[1] is 0")
  expect_refusal(triplet_constraints(flowers, 1, 2, 151), "far[1] is 151, but rows are numbered from 1 to 150")
  expect_refusal(pair_constraints(flowers, 1, 2, NA), "similar is NA")
  expect_refusal(c(conflicting(), 1), "argument 2 is 1")
  expect_refusal(learn_kernel(flowers, distance_constraints(1, 151, "<=", 1)), "151")
  expect_refusal(learn_kernel(flowers, species[-1]), "labels has 149 elements, but there are 150 rows")
  expect_refusal(learn_kernel(flowers, species, "burg"), "divergence is \"burg\"")
  expect_refusal(learn_kernel(flowers, species, tol = 2), "tol is 2")
  expect_refusal(learn_kernel(flowers, species, time_limit = -1), "time_limit is -1")
  expect_refusal(learn_kernel(flowers, species, threads = 1e4), "threads is 10000", "too_large")
  expect_refusal(kernel_kmeans(flowers, 151), "centers is 151")
  expect_refusal(nearest_correlation(invalid, "logdet"), "x has the eigenvalue")
  expect_refusal(nearest_correlation(invalid, weights = 1:2), "one for each variable")
  expect_refusal(nearest_correlation(invalid, fixed = NA), "fixed[1, ")
})

test_that("an error shows the user's own call", {
  expect_identical(conditionCall(tryCatch(kernel_identity(0), error = identity)), quote(kernel_identity(0)))
})

test_that("the package and the library have one version", {
  expect_identical(bregkern_version(), format(packageVersion("bregkern")))
})
