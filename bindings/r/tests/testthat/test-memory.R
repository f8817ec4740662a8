test_that("every kind of value crosses the boundary under gctorture", {
  x <- flowers[c(1:3, 51:53), ]
  tour <- function() {
    set.seed(1)
    kernel <- kernel_from_data(unname(x), function(a, b) rowSums(a * b), rank = 2, vectorized = TRUE)
    fit <- learn_kernel(kernel, distance_constraints(1, 4, "<=", 1), max_iterations = 50)
    list(
      fit[c("factor", "message", "multipliers")], kernel_neighbors(fit, k = 1),
      kernel_entries(unserialize(serialize(combine_kernels(list(fit, fit)), NULL)), 1, 2),
      tryCatch(kernel_from_data(1, function(a, b) stop("mine")), error = conditionMessage)
    )
  }
  expected <- tour()
  withr::defer(gctorture(FALSE))
  gctorture(TRUE)
  tortured <- tour()
  gctorture(FALSE)
  expect_identical(tortured, expected)
})

test_that("a solver keeps the matrix that it borrowed", {
  fit <- learn_kernel(flowers + 0, distance_constraints(1, 2, "<=", 0.1))
  gc()
  replicate(100, flowers * 0)
  expect_equal(initial_kernel(fit)$factor, flowers, ignore_attr = TRUE)
})

test_that("handles are freed", {
  skip_if_not(file.exists("/proc/self/status"))
  resident_megabytes <- function() {
    gc()
    as.numeric(gsub("\\D", "", grep("^VmRSS", readLines("/proc/self/status"), value = TRUE))) / 1024
  }
  x <- matrix(as.double(1:5e6), ncol = 10) # 40 MB, which the allocator gives straight back to the system.
  before <- resident_megabytes()
  for (round in 1:8) kernel_factor(x, standardize = TRUE)
  gc()
  expect_lt(resident_megabytes() - before, 100)
})
