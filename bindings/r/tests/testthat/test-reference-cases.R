# The format is described beside the cases.
read_case <- function(path) {
  tokens <- scan(path, "", quiet = TRUE)
  used <- 0
  words <- function(count = 1) tokens[(used <<- used + count) - count + seq_len(count)]
  numbers <- function(count = 1) as.numeric(words(count))
  value <- function() words(2)[2]
  grid <- function(rows, columns) matrix(numbers(rows * columns), rows, byrow = TRUE)
  constraint <- function(number) {
    kind <- words()
    rows <- as.list(numbers(2) + 1)
    terms <- list(words(), numbers(), numbers())
    switch(kind,
      distance = do.call(distance_constraints, c(rows, terms)),
      entry = do.call(entry_constraints, c(rows, terms)),
      triplet = do.call(difference_constraints, c(rows, numbers() + 1, terms)),
      trace = do.call(trace_constraint, terms),
      matrix = do.call(matrix_constraint, c(list(grid(size, size)), terms))
    )
  }
  case <- list(divergence = value())
  size <- as.numeric(value())
  columns <- numbers()
  case$factor <- grid(size, columns)
  case$constraints <- do.call(c, lapply(seq_len(as.numeric(value())), constraint))
  case$status <- value()
  if (case$status != "optimal") return(case)
  case$objective <- as.numeric(value())
  value()
  case$kernel <- grid(size, size)
  case
}

test_that("the reference cases get the answers of other solvers", {
  paths <- Sys.glob(outside("BREGKERN_TESTS", "cases", "*.txt"))
  expect_gte(length(paths), 45)
  for (path in paths) {
    case <- read_case(path)
    fit <- suppressWarnings(
      learn_kernel(kernel_factor(case$factor), case$constraints, case$divergence, tol = 1e-8),
      classes = "bregkern_infeasible"
    )
    expect_identical(fit$status, case$status, label = basename(path))
    if (case$status != "optimal") next
    expect_lt(abs(fit$objective - case$objective), 1e-6 * (1 + case$objective), label = basename(path))
    expect_lt(max(abs(tcrossprod(fit$factor) - case$kernel)), 1e-3 * max(abs(case$kernel)), label = basename(path))
  }
})
