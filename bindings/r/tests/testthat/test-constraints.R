test_that("c() keeps the order, and a set reads back counting from 1", {
  set <- c(
    distance_constraints(1:2, 3, c("<=", ">="), 4:5), NULL, entry_constraints(1, 1, "==", 2, 7),
    difference_constraints(1, 2, 3, "<=", -1), trace_constraint("=", 9)
  )
  expect_length(set, 5)
  expect_identical(as.data.frame(set), data.frame(
    kind = c("distance", "distance", "entry", "difference", "trace"), i = c(1L, 2L, 1L, 1L, NA),
    j = c(3L, 3L, 1L, 2L, NA), k = c(NA, NA, NA, 3L, NA), relation = c("<=", ">=", "=", "<=", "="),
    bound = c(4, 5, 2, -1, 9), weight = c(Inf, Inf, 7, Inf, Inf)
  ))
})

test_that("no constraints leave the kernel as it is", {
  none <- distance_constraints(integer(), integer(), "<=", 1)
  expect_equal(as.matrix(learn_kernel(flowers, none)), tcrossprod(flowers))
})

test_that("dense, sparse and low-rank forms of a matrix constraint agree", {
  z <- c(1, -2, 0, 1)
  a <- tcrossprod(z)
  learn <- function(constraint) as.matrix(learn_kernel(kernel_identity(4), constraint, tol = 1e-10))
  dense <- learn(matrix_constraint(a, "=", 3))
  expect_equal(sum(dense * a), 3)
  expect_equal(learn(vector_constraint(z, "=", 6, scales = 2)), dense)
  skip_if_not_installed("Matrix")
  expect_equal(learn(matrix_constraint(Matrix::Matrix(a, sparse = TRUE), "=", 3)), dense)
  expect_equal(learn(matrix_constraint(Matrix::Diagonal(4), "=", 2)), diag(0.5, 4))
  expect_refusal(matrix_constraint(Matrix::sparseMatrix(1, 2, dims = c(2, 2)), "=", 1), "a is not symmetric")
})

test_that("pairs and triplets take row names", {
  pairs <- as.data.frame(pair_constraints(flowers, "flower1", c("flower2", "flower150"), c(TRUE, FALSE)))
  expect_identical(pairs[c("j", "relation")], data.frame(j = c(2L, 150L), relation = c("<=", ">=")))
  fit <- learn_kernel(flowers, triplet_constraints(flowers, "flower1", 150, 2, margin = 0.1, weight = Inf))
  expect_equal(diff(kernel_distances(fit, 1, c(150, 2))), 0.1, tolerance = 1e-3)
})

test_that("labels of any type give the same pairs, and NA is unlabelled", {
  labels <- replace(species, 1:25, NA)
  draw <- function(labels, ...) as.data.frame(seeded(label_constraints(flowers, labels, ...)))
  pairs <- draw(labels)
  expect_identical(nrow(pairs), default_pair_count(3, 4))
  expect_gt(min(pairs$i, pairs$j), 25)
  expect_identical(pairs$relation == "<=", labels[pairs$i] == labels[pairs$j])
  for (form in list(as.character(labels), -as.numeric(labels) / 2, addNA(labels), data.frame(labels))) {
    expect_identical(draw(form), pairs)
  }
  expect_identical(nrow(draw(labels, count = 10)), 10L)
})
