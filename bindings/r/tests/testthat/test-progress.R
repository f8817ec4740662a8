test_that("Ctrl-C stops a solve, and the session goes on", {
  skip_if_not_installed("callr")
  session <- callr::r_session$new()
  withr::defer(session$close())
  started <- withr::local_tempfile()
  session$call(function(started) {
    stiff <- bregkern::label_constraints(iris[1:4], iris$Species, 5000, weight = 1e9)
    announce <- function(condition) file.create(started)
    options(bregkern.progress_delay = 0)
    tryCatch(
      withCallingHandlers(
        bregkern::learn_kernel(iris[1:4], stiff, "logdet", "cyclic", 1e-12, max_iterations = 1e9, progress = TRUE),
        message = announce
      ),
      interrupt = function(condition) "interrupted"
    )
  }, list(started))
  while (!file.exists(started) && session$poll_process(50) == "timeout") next
  session$interrupt()
  expect_identical(session$poll_process(60000), "ready")
  expect_identical(session$read()$result, "interrupted")
  expect_identical(session$run(function() bregkern::learn_kernel(iris[1:4], iris$Species)$status), "optimal")
})

test_that("work with no partial result can be stopped too", {
  points <- matrix(stats::rnorm(3e5 * 16), ncol = 16)
  expect_error(unfold(points, progress = function(now) FALSE), class = "bregkern_callback")
  kernel <- kernel_factor(points)
  withr::defer(setTimeLimit())
  setTimeLimit(elapsed = 0.1) # R checks this limit where it checks for Ctrl-C.
  stopped <- tryCatch(kernel_neighbors(kernel, k = 1), error = conditionMessage)
  setTimeLimit()
  expect_match(stopped, "time limit")
})

test_that("a progress function sees each iteration and can cancel", {
  seen <- NULL
  watch <- function(now) {
    seen <<- c(seen, now$iteration)
    now$iteration < 40
  }
  expect_warning(fit <- slow_problem(progress = watch), class = "bregkern_cancelled")
  expect_identical(fit$iterations, 40L)
  expect_true(all(1:40 %in% seen))
  expect_error(slow_problem(progress = function(now) stop("enough")), "enough")
})

test_that("progress is shown only when asked for, and only once a solve is long", {
  withr::local_options(bregkern.progress_delay = 0)
  expect_match(capture_messages(learn_kernel(flowers, species, progress = TRUE))[1], "iteration \\d+.*gap")
  expect_silent(learn_kernel(flowers, species, progress = FALSE))
  withr::local_options(bregkern.progress_delay = Inf)
  expect_silent(learn_kernel(flowers, species, progress = TRUE))
})

test_that("the record of a long solve stays small", {
  history <- suppressWarnings(slow_problem(max_iterations = 2000))$history
  expect_lt(nrow(history), 500)
  expect_gt(max(history$iteration), 1800)
})
