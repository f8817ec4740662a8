# An R function as a kernel. Its items are the rows of a matrix or data frame, or the elements of a vector or list.

# A numeric data frame becomes a matrix, so that the function sees each row as a plain vector.
as_items <- function(x, name) {
  if (isS4(x) || is.data.frame(x) && all(vapply(x, is_numbers, NA))) x <- as_double_matrix(x, name)
  require_that(is.list(x) || is.atomic(x) && !is.null(x), x, name, "a matrix, data frame, list or vector")
  x
}

in_rows <- function(items) length(dim(items)) == 2
item_names <- function(items) if (in_rows(items)) rownames(items) else names(items)
some_items <- function(items, at) if (in_rows(items)) items[at, , drop = FALSE] else items[at]
one_item <- function(items, at) if (in_rows(items)) items[at, ] else items[[at]]

# The kernel's value for each pair x[i[p]], y[j[p]].
kernel_values <- function(kernel, vectorized, x, i, y, j) {
  if (vectorized) {
    values <- kernel(some_items(x, i), some_items(y, j))
    require_that(is_numbers(values) && length(values) == length(i), values, "the kernel's result", "a number a pair")
    return(as.double(values))
  }
  vapply(seq_along(i), function(pair) {
    value <- kernel(one_item(x, i[pair]), one_item(y, j[pair]))
    require_that(is_numbers(value) && length(value) == 1, value, "the kernel's result", "one number")
    as.double(value)
  }, 0)
}

kernel_from_function <- function(x, kernel, vectorized, factorize) {
  x <- as_items(x, "x")
  if (NROW(x) == 0) stop_argument("x has no items, but a kernel needs at least one")
  handle <- factorize("factor_from_function", NROW(x), function(i, j) kernel_values(kernel, vectorized, x, i, x, j))
  landmarks <- read_landmarks(handle)
  input <- list(kernel = kernel, vectorized = vectorized, landmarks = some_items(x, landmarks))
  result <- new_kernel(handle, input, item_names(x))
  result$landmarks <- landmarks
  result
}

# To the library's model, a new item is its kernel values with the landmarks.
values_with_landmarks <- function(input, newdata) {
  landmarks <- input$landmarks
  if (is.matrix(landmarks) && is_numbers(landmarks)) {
    newdata <- matching_columns(newdata, colnames(landmarks), ncol(landmarks))
  } else if (in_rows(landmarks)) {
    order <- match_names(colnames(landmarks), colnames(newdata), "newdata", "column")
    if (!is.null(order)) newdata <- newdata[, order, drop = FALSE]
  }
  newdata <- as_items(newdata, "newdata")
  if (NCOL(newdata) != NCOL(landmarks)) {
    stop_argument("newdata has ", NCOL(newdata), " columns, but the model takes ", NCOL(landmarks))
  }
  values <- matrix(0, NROW(newdata), NROW(landmarks), dimnames = list(item_names(newdata), NULL))
  values[] <- kernel_values(input$kernel, input$vectorized, newdata, c(row(values)), landmarks, c(col(values)))
  values
}
