some <- flowers[seq(1, 150, 5), ]
gaussian <- exp(-0.5 * as.matrix(dist(some))^2)

test_that("each kind of kernel has the entries of its formula", {
  expect_equal(as.matrix(kernel_from_data(some, gamma = 0.5)), gaussian, tolerance = 1e-6)
  expect_equal(as.matrix(kernel_from_data(some, "linear")), tcrossprod(some))
  expect_equal(as.matrix(kernel_from_data(some, "polynomial", degree = 3, offset = 2)), (tcrossprod(some) + 2)^3)
  expect_equal(as.matrix(kernel_from_matrix(gaussian)), gaussian)
  expect_equal(as.matrix(kernel_identity(3)), diag(3))
  expect_equal(kernel_entries(some, 1:3, 4), unname(tcrossprod(some)[1:3, 4]))
  expect_equal(kernel_distances(some, 1:3, 4:6), squared_distances(some, 1:3, 4:6))
  expect_identical(kernel_rank(cbind(some, some)), 4L)
})

test_that("rank and tol limit the columns", {
  best <- kernel_from_matrix(gaussian, rank = 3)
  expect_equal(norm(as.matrix(best) - gaussian, "2"), eigen(gaussian)$values[4])
  expect_length(kernel_from_data(some, rank = 7)$landmarks, 7)
  expect_lt(ncol(kernel_from_data(some, tol = 0.1)$factor), 15)
})

test_that("every kernel maps its own points to its own rows", {
  kernels <- list(
    kernel_factor(some, standardize = TRUE), kernel_from_data(some, rank = 9, standardize = TRUE), kernel_pca(some),
    kernel_from_data(some, function(a, b) sum(pmin(a, b)), rank = 9)
  )
  for (kernel in c(kernels, list(combine_kernels(kernels)))) {
    expect_equal(predict(kernel, as.data.frame(some)[3:5, 4:1]), kernel$factor[3:5, ])
  }
  from_matrix <- kernel_from_matrix(gaussian, 5)
  expect_equal(predict(from_matrix, gaussian[1:2, 30:1]), from_matrix$factor[1:2, ])
})

test_that("a combination adds its kernels and takes each one's input", {
  both <- combine_kernels(list(sepal = some[, 1:2], petal = some[, 3:4]), c(petal = 3, sepal = 2))
  expect_equal(as.matrix(both), 2 * tcrossprod(some[, 1:2]) + 3 * tcrossprod(some[, 3:4]))
  expect_equal(predict(both, list(petal = some[, 3:4], sepal = some[, 1:2])), both$factor)
  expect_refusal(combine_kernels(list(some, some[30:1, ])), "kernels[[2]] has its rows in another order")
})

test_that("an R function is a kernel on text", {
  words <- c(one = "kernel", two = "colonel", three = "na\u00efve", four = "learn", five = "007")
  shared <- function(a, b) length(intersect(utf8ToInt(a), utf8ToInt(b)))
  expected <- outer(words, words, Vectorize(shared))
  kernel <- kernel_from_data(words, shared)
  expect_equal(as.matrix(kernel), expected)
  expect_equal(as.matrix(kernel_from_data(words, Vectorize(shared), vectorized = TRUE)), expected)
  expect_equal(drop(kernel$factor %*% t(predict(kernel, "lean"))), vapply(words, shared, 0, "lean"))
})

test_that("a kernel function may call the package, and its own errors come through", {
  nested <- function(a, b) kernel_from_data(rbind(a, b), function(x, y) sum(x * y)) |> kernel_entries(1, 2)
  expect_equal(as.matrix(kernel_from_data(some[1:4, ], nested)), tcrossprod(some[1:4, ]))
  expect_error(kernel_from_data(some, function(a, b) stop(errorCondition("no", class = "mine"))), class = "mine")
  expect_refusal(kernel_from_data(some, function(a, b) "1"), "the kernel's result is \"1\"")
  expect_refusal(kernel_from_data(some, function(a, b) NA), "NA or NaN")
})

test_that("principal components are prcomp's", {
  components <- kernel_pca(flowers, 3)
  expected <- prcomp(flowers)
  expect_equal(abs(components$factor), abs(expected$x[, 1:3]), ignore_attr = TRUE)
  expect_equal(components$eigenvalues / components$trace, proportions(expected$sdev^2)[1:3])
})

test_that("divergences follow their formulas", {
  x <- c(1, 2, 3)
  y <- c(2, 2, 1)
  expected <- c(logdet = sum(x / y - log(x / y) - 1), vonneumann = sum(x * log(x / y) - x + y), frobenius = 2.5)
  for (name in names(expected)) {
    expect_equal(bregman_divergence(x, y, name), expected[[name]])
    expect_equal(bregman_divergence(diag(x), diag(y), name), expected[[name]])
    expect_equal(bregman_divergence(kernel_factor(diag(sqrt(x))), kernel_from_matrix(diag(y)), name), expected[[name]])
  }
  expect_identical(bregman_divergence(diag(2), diag(1:0), "vonneumann"), Inf)
})
