# Users' vectors as the types that the library takes. It checks the values; these check what it cannot see.

describe <- function(x) {
  if (is.atomic(x) && length(x) == 1 && !is.object(x)) return(deparse(unname(x), control = NULL))
  if (is.null(x)) "NULL" else sprintf("of class %s and length %d", class(x)[1], length(x))
}

element <- function(name, x, at) if (length(x) == 1) name else sprintf("%s[%d]", name, at)

# Stops at the first element that is not `valid`.
require_each <- function(valid, x, name, rule) {
  if (all(valid)) return(invisible())
  at <- which(!valid)[1]
  stop_argument(element(name, x, at), " is ", describe(x[[at]]), ", but ", rule)
}

require_that <- function(valid, x, name, wanted) {
  if (!valid) stop_argument(name, " is ", describe(x), ", but it must be ", wanted)
}

as_doubles <- function(x, name) {
  require_that(is.numeric(x), x, name, "numeric")
  as.double(x)
}

as_number <- function(x, name) {
  require_that(is.numeric(x) && length(x) == 1 && !is.na(x), x, name, "one number")
  as.double(x)
}

as_count <- function(x, name, least = 1, most = .Machine$integer.max) {
  x <- as_number(x, name)
  require_that(x == trunc(x) && x >= least && x <= most, x, name, sprintf("a whole number from %d to %d", least, most))
  as.integer(x)
}

# The library spells "no limit" and "the default" as 0.
count_or_zero <- function(x, name) if (is.null(x)) 0L else as_count(x, name)

as_flag <- function(x, name) {
  require_that(isTRUE(x) || isFALSE(x), x, name, "TRUE or FALSE")
  x
}

as_flags <- function(x, name) {
  require_that(is.logical(x) || is.numeric(x), x, name, "logical")
  require_each(x %in% 0:1, x, name, "it must be TRUE or FALSE")
  as.integer(x)
}

as_choice <- function(x, name, choices) {
  at <- if (length(x) == 1) pmatch(x, choices) else NA
  require_that(!is.na(at), x, name, paste("one of", toString(dQuote(choices, FALSE))))
  choices[at]
}

# Row numbers, or the names of a kernel's rows.
as_rows <- function(x, name, row_names = NULL) {
  if (!is.null(row_names) && (is.character(x) || is.factor(x))) {
    x <- as.character(x)
    require_each(x %in% row_names, x, name, "no row has that name")
    require_each(!x %in% row_names[duplicated(row_names)], x, name, "several rows have that name")
    return(match(x, row_names))
  }
  require_that(is.numeric(x), x, name, "row numbers")
  valid <- !is.na(x) & x >= 1
  if (!is.integer(x)) valid <- valid & x == trunc(x) & x <= .Machine$integer.max
  require_each(valid, x, name, "a row number is a whole number from 1")
  as.integer(x)
}

# Repeats arguments of length 1. Any other difference in length is a mistake.
recycle <- function(...) {
  vectors <- Filter(Negate(is.null), list(...))
  sizes <- lengths(vectors)
  leader <- c(which(sizes != 1), 1)[1]
  odd <- which(sizes != 1 & sizes != sizes[leader])[1]
  if (!is.na(odd)) {
    stop_argument(
      names(sizes)[odd], " has ", sizes[odd], " elements, but it must have 1, or ", sizes[leader], " as ",
      names(sizes)[leader], " does"
    )
  }
  lapply(vectors, function(x) if (length(x) == 1) rep_len(x, sizes[leader]) else x)
}

is_labels <- function(x) is.atomic(x) && !is.null(x) || is.data.frame(x) && ncol(x) == 1

# Classes are numbered as they appear, so that the labels' type and the locale's order do not change a result.
as_labels <- function(labels, name, count = NROW(labels)) {
  require_that(is_labels(labels), labels, name, "a vector of labels")
  if (is.data.frame(labels)) labels <- labels[[1]]
  if (length(labels) != count) stop_argument(name, " has ", length(labels), " elements, but there are ", count, " rows")
  values <- if (is.factor(labels)) as.integer(labels) else as.vector(labels)
  first <- which(!duplicated(values) & !is.na(values))
  first <- first[!is.na(as.vector(labels[first]))] # A factor can have NA as a level.
  list(codes = match(values, values[first]), classes = labels[first])
}

# Methods must take dots, where a misspelt argument would otherwise vanish.
refuse_dots <- function(...) {
  if (...length() > 0) stop_argument("unused arguments: ", sub("^list", "", deparse1(substitute(list(...)))))
}
