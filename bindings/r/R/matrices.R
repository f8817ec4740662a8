# Matrices, data frames and Matrix objects as double matrices, and matching by name.

is_numbers <- function(x) is.numeric(x) || is.logical(x)

# A double matrix comes back as the same object. A vector is one column.
as_double_matrix <- function(x, name) {
  if (is.data.frame(x)) x <- frame_as_matrix(x, name)
  if (isS4(x) || inherits(x, "dist")) x <- as.matrix(x)
  require_numeric_table(x, name)
  if (!is.matrix(x)) return(matrix(as.double(x), dimnames = if (!is.null(names(x))) list(names(x), NULL)))
  if (is.double(x) && !inherits(x, "integer64")) x else array(as.double(x), dim(x), dimnames(x))
}

require_numeric_table <- function(x, name) {
  if (is.matrix(x) && !is_numbers(x)) stop_argument(name, " is a ", typeof(x), " matrix, but it must be numeric")
  require_that(is_numbers(x) && length(dim(x)) <= 2, x, name, "a numeric matrix or data frame")
}

frame_as_matrix <- function(x, name) {
  x <- as.data.frame(x)
  for (at in seq_along(x)) {
    column <- x[[at]]
    if (!is_numbers(column)) {
      stop_argument("column \"", names(x)[at], "\" of ", name, " is ", class(column)[1], ", but it must be numeric")
    }
    if (is.object(column) && !is.matrix(column)) x[[at]] <- as.double(column)
  }
  as.matrix(x)
}

identifies <- function(names) !is.null(names) && !anyNA(names) && all(nzchar(names)) && !anyDuplicated(names)

# Where each wanted name is among those given. NULL leaves things as they stand: they agree, or cannot be matched.
match_names <- function(wanted, given, name, what) {
  if (!identifies(wanted) || is.null(given) || identical(wanted, given)) return(NULL)
  complain <- function(names, fault) {
    if (length(names) > 0) stop_argument(name, " has ", fault, " named ", toString(dQuote(names, FALSE), width = 200))
  }
  complain(setdiff(wanted, given), paste("no", what))
  complain(intersect(wanted, given[duplicated(given)]), paste("more than one", what))
  match(wanted, given)
}

# A column that is a matrix becomes several, named as they were in the training data.
with_plain_columns <- function(frame) {
  if (any(vapply(frame, is.matrix, NA))) frame_as_matrix(Filter(is_numbers, frame), "newdata") else frame
}

# The training data's columns, out of new data that may have others too.
matching_columns <- function(newdata, columns, count) {
  if (is_numbers(newdata) && is.null(dim(newdata)) && count > 1) newdata <- t(newdata)
  if (is.data.frame(newdata)) newdata <- with_plain_columns(as.data.frame(newdata))
  order <- match_names(columns, colnames(newdata), "newdata", "column")
  as_double_matrix(if (is.null(order)) newdata else newdata[, order, drop = FALSE], "newdata")
}

# A square matrix about the variables of another, in their order.
matching_square <- function(x, name, variables) {
  x <- as_double_matrix(x, name)
  order <- match_names(variables, rownames(x), name, "row")
  if (is.null(order) || nrow(x) != ncol(x)) x else x[order, order, drop = FALSE]
}

# A number for each of `count` things, in the order of their names.
one_for_each <- function(x, name, count, names, what) {
  require_that(is.numeric(x) && length(x) == count, x, name, sprintf("%d numbers, one for each %s", count, what))
  order <- match_names(names, names(x), name, "element")
  as.double(if (is.null(order)) x else x[order])
}
