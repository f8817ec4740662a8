test_that("every kind of value crosses the boundary under gctorture", {
  skip_if_not_installed("callr")
  tour <- function(torture) {
    library(bregkern)
    compiler::enableJIT(0)
    # Only the calls into C are tortured, and in a new process, where a collection is quick.
    begin <- bquote(gctorture(is.list(list(...)) && .(torture)))
    trace("bk", begin, quote(gctorture(FALSE)), print = FALSE, where = asNamespace("bregkern"))
    set.seed(1)
    kernel <- kernel_from_data(1:2, pmin, vectorized = TRUE)
    fit <- learn_kernel(kernel, distance_constraints(1, 2, "<=", 0.5))
    copy <- unserialize(serialize(fit, NULL))
    list(
      fit[c("factor", "message", "multipliers")], kernel_neighbors(combine_kernels(list(copy)), k = 1),
      tryCatch(kernel_from_data(1, function(a, b) stop("mine"), vectorized = TRUE), error = conditionMessage)
    )
  }
  expect_identical(callr::r(tour, list(TRUE)), callr::r(tour, list(FALSE)))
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
