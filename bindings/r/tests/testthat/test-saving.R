test_that("results survive saveRDS into a new process", {
  skip_if_not_installed("callr")
  kernel <- kernel_from_data(flowers, rank = 10)
  fit <- learn_kernel(kernel, species)
  saved <- list(kernel = kernel, fit = fit, clusters = kernel_kmeans(fit, 3), constraints = conflicting(), x = flowers)
  use <- function(saved) {
    set.seed(1)
    list(
      predict(saved$fit, saved$x), predict(saved$clusters, saved$x), as.data.frame(saved$constraints),
      update(saved$fit, tol = 1e-8)$objective, bregkern::learn_kernel(saved$kernel, saved$fit$constraints)$objective
    )
  }
  environment(use) <- globalenv()
  for (version in 2:3) {
    file <- withr::local_tempfile()
    saveRDS(saved, file, version = version)
    elsewhere <- callr::r(function(use, file) {
      saved <- readRDS(file)
      loadNamespace("bregkern")
      use(saved)
    }, list(use, file))
    expect_equal(elsewhere, use(saved))
  }
})

test_that("fits travel to and from forked workers", {
  kernel <- kernel_factor(flowers)
  expected <- seeded(learn_kernel(kernel, species))$factor
  fits <- parallel::mclapply(1:2, function(job) seeded(learn_kernel(kernel, species)), mc.cores = 2)
  for (fit in fits) expect_equal(predict(fit, flowers), expected)
})

test_that("damaged bytes are a classed error", {
  model <- unserialize(serialize(learn_kernel(flowers, species)$model, NULL))
  expect_error(from_bytes(as_bytes(model), "constraints"), class = "bregkern_bad_bytes")
  model$handle[40] <- !model$handle[40]
  expect_error(predict(model, flowers), class = "bregkern_bad_bytes")
})

test_that("files saved from C load, and save to the same bytes", {
  files <- c(model = "model.bk", kernel = "factor.bk", constraints = "constraints.bk", fit = "solver.bk")
  for (what in names(files)) {
    path <- outside("BREGKERN_TESTS", "saved", "v1", files[[what]])
    bytes <- readBin(path, "raw", file.size(path))
    expect_identical(as_bytes(from_bytes(bytes, what)), bytes)
  }
})

test_that("a model saved from C maps points as it did there", {
  path <- function(name) outside("BREGKERN_TESTS", "saved", "v1", name)
  table <- function(name) unname(as.matrix(read.csv(path(name), header = FALSE)))
  load <- function(name, what) from_bytes(readBin(path(name), "raw", file.size(path(name))), what)
  expect_equal(predict(load("model.bk", "model"), table("points.csv")), table("mapped.csv"))
  expect_equal(update(load("solver.bk", "fit"))$factor, table("mapped.csv"), tolerance = 1e-4)
})
