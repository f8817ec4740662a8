test_that("the one-line form separates the species and maps new points", {
  fit <- seeded(learn_kernel(flowers, species))
  expect_identical(fit$status, "optimal")
  expect_identical(attributes(fit$factor), list(dim = dim(flowers), dimnames = list(rownames(flowers), NULL)))
  expect_gt(nmi(seeded(kernel_kmeans(fit, 3))$cluster, species), 0.8)
  expect_equal(predict(fit, flowers[7:9, ]), fit$factor[7:9, ])
  expect_equal(scale(flowers) %*% coef(fit), fit$factor, tolerance = 0.01) # scale() divides by n - 1.
  expect_equal(initial_kernel(fit)$factor %*% coef(fit), fit$factor)
})

test_that("each divergence and method meets the optimality conditions", {
  g <- seeded(matrix(rnorm(36), 12))
  i <- c(1, 2, 3)
  j <- c(4, 5, 6)
  bound <- squared_distances(g, i, j) * c(0.8, 1.2, 0.9)
  constraints <- distance_constraints(i, j, c("<=", ">=", "="), bound)
  basis <- qr.Q(qr(g))
  spectral <- function(x, f) with(eigen(x, TRUE), vectors %*% (f(values) * t(vectors)))
  gradients <- list(logdet = function(x) -1 / x, vonneumann = log, frobenius = identity)
  for (divergence in names(gradients)) {
    gradient <- function(rows) spectral(tcrossprod(crossprod(basis, rows)), gradients[[divergence]])
    for (method in c("auto", "cyclic", "shuffled", "newton")) {
      fit <- learn_kernel(g, constraints, divergence, method, tol = 1e-10)
      v <- basis[i, ] - basis[j, ]
      expect_equal(gradient(g) - gradient(fit$factor), crossprod(v, fit$multipliers * v), tolerance = 1e-4)
      expect_equal(squared_distances(fit$factor, 3, 6), bound[3], tolerance = 1e-8)
      expect_equal(bregman_divergence(fit, kernel_factor(g), divergence), fit$objective, tolerance = 1e-6)
    }
  }
})

test_that("an infeasible problem warns, names the conflict and carries a certificate", {
  expect_warning(fit <- learn_kernel(flowers, conflicting()), class = "bregkern_infeasible")
  expect_setequal(fit$conflicts, 2:4)
  rows <- as.data.frame(conflicting())
  v <- flowers[rows$i, ] - flowers[rows$j, ]
  z <- eigen(crossprod(v, fit$certificate * v), TRUE)$values
  expect_gt(min(z), -1e-8 * max(abs(z)))
  expect_lt(sum(fit$certificate * rows$bound), 0)
  expect_output(print(fit), "infeasible.*at fault.*distance +1 +101 +>= +9")
})

test_that("limits end a solve with a warning", {
  expect_warning(fit <- slow_problem(max_iterations = 3), class = "bregkern_iteration_limit")
  expect_identical(fit$iterations, 3L)
  expect_warning(slow_problem(time_limit = 0), class = "bregkern_time_limit")
  expect_warning(learn_kernel(flowers, distance_constraints(1, 2, "=", 0)), class = "bregkern_needs_lower_rank")
})

test_that("update and learn_step go on from a fit and leave it as it was", {
  first <- seeded(label_constraints(flowers, species, 200))
  more <- distance_constraints(1, 150, "=", 30)
  begun <- suppressWarnings(learn_kernel(flowers, first, "vonneumann", "shuffled", 1e-9, max_iterations = 2))
  before <- as_bytes(begun)
  expect_identical(learn_step(begun)$iterations, 3L)
  finished <- update(begun, more, method = "auto")
  expect_identical(as_bytes(begun), before)
  expect_lte(finished$gap, 1e-9)
  expect_equal(finished$objective, learn_kernel(flowers, c(first, more), "vonneumann")$objective, tolerance = 1e-5)
  expect_identical(finished$history$iteration[1:3], c(1, 2, 3))
  expect_identical(rownames(finished$factor), rownames(flowers))
})

test_that("a warm start saves iterations", {
  constraints <- seeded(label_constraints(flowers, species))
  cold <- seeded(learn_kernel(flowers, constraints, method = "shuffled"))
  expect_lt(learn_kernel(flowers, constraints, method = "shuffled", start = cold)$iterations, cold$iterations / 2)
})

test_that("set.seed decides the result, and calls that draw nothing leave the generator alone", {
  fit <- seeded(learn_kernel(flowers, species))
  expect_identical(seeded(learn_kernel(flowers, species))$factor, fit$factor)
  expect_false(identical(withr::with_seed(2, learn_kernel(flowers, species))$factor, fit$factor))
  next_draw <- seeded({
    predict(fit, flowers)
    runif(1)
  })
  expect_identical(next_draw, seeded(runif(1)))
})

test_that("a summary of the other rows gives the whole factor's map", {
  constraints <- distance_constraints(1:2, 3:4, "<=", 0.1)
  summary <- merge_summaries(list(summarize_rows(flowers[1:70, ]), summarize_rows(flowers[71:150, ])))
  part <- learn_kernel(with_summary(flowers[1:4, ], summary), constraints, "vonneumann", tol = 1e-10)
  whole <- learn_kernel(flowers, constraints, "vonneumann", tol = 1e-10)
  expect_equal(tcrossprod(predict(part, flowers)), as.matrix(whole), tolerance = 1e-6)
})
