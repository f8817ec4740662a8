# Sets of constraints.

# In the order of the C enums. Relations start at -1 there.
relations <- c(">=", "=", "<=")
constraint_kinds <- c("distance", "entry", "difference", "trace", "matrix")

as_relations <- function(relation) {
  relation <- as.character(relation)
  at <- match(relation, c(relations, "=="))
  require_each(!is.na(at), relation, "relation", "it must be \"<=\", \"=\" or \">=\"")
  c(-1L, 0L, 1L, 0L)[at]
}

new_constraints <- function(handle) structure(list(handle = handle), class = "bregkern_constraints")

is_constraints <- function(x) inherits(x, "bregkern_constraints")

make_constraints <- function(adder, ..., as = NULL) {
  handle <- bk("constraints_create")
  bk(paste0("constraints_add_", adder), handle, ..., as = c(bounds = "bound", weights = "weight", as))
  new_constraints(handle)
}

# `rows` is a named list of the row arguments.
row_constraints <- function(adder, rows, relation, bound, weight) {
  terms <- list(
    relation = as_relations(relation), bound = as_doubles(bound, "bound"), weight = as_doubles(weight, "weight")
  )
  columns <- unname(do.call(recycle, c(Map(as_rows, rows, names(rows)), terms)))
  do.call(make_constraints, c(list(adder, length(columns[[1]])), columns))
}

distance_constraints <- function(i, j, relation, bound, weight = Inf) {
  row_constraints("distances", list(i = i, j = j), relation, bound, weight)
}

entry_constraints <- function(i, j, relation, bound, weight = Inf) {
  row_constraints("entries", list(i = i, j = j), relation, bound, weight)
}

difference_constraints <- function(i, j, k, relation, bound, weight = Inf) {
  row_constraints("differences", list(i = i, j = j, k = k), relation, bound, weight)
}

one_constraint <- function(adder, ..., relation, bound, weight, as = NULL) {
  require_that(length(relation) == 1, relation, "relation", "one relation")
  make_constraints(adder, ..., as_relations(relation), as_number(bound, "bound"), as_number(weight, "weight"), as = as)
}

trace_constraint <- function(relation, bound, weight = Inf) {
  one_constraint("trace", relation = relation, bound = bound, weight = weight)
}

vector_constraint <- function(z, relation, bound, weight = Inf, scales = NULL) {
  z <- as_double_matrix(z, "z")
  if (!is.null(scales)) scales <- one_for_each(scales, "scales", ncol(z), colnames(z), "column of z")
  one_constraint("vectors", z, scales, relation = relation, bound = bound, weight = weight, as = c(data = "z"))
}

matrix_constraint <- function(a, relation, bound, weight = Inf) {
  add <- function(...) one_constraint(..., relation = relation, bound = bound, weight = weight, as = c(data = "a"))
  if (!isS4(a) || !methods::is(a, "sparseMatrix")) return(add("matrix", as_double_matrix(a, "a")))

  # A symmetric or unit triangular Matrix does not store all its entries until it is made general.
  a <- methods::as(methods::as(methods::as(a, "dMatrix"), "generalMatrix"), "CsparseMatrix")
  entries <- Matrix::mat2triplet(a)
  bad <- which(!is.finite(entries$x))[1]
  require_that(is.na(bad), entries$x[bad], sprintf("a[%d, %d]", entries$i[bad], entries$j[bad]), "finite")
  if (!Matrix::isSymmetric(a, checkDN = FALSE)) stop_argument("a is not symmetric, but it must be")
  add("sparse", length(entries$x), entries$i, entries$j, entries$x)
}

triplet_constraints <- function(k0, anchor, near, far, margin = NULL, weight = 1) {
  k0 <- as_kernel(k0, "k0")
  given <- recycle(
    anchor = as_rows(anchor, "anchor", k0$row_names), near = as_rows(near, "near", k0$row_names),
    far = as_rows(far, "far", k0$row_names), margin = if (!is.null(margin)) as_doubles(margin, "margin")
  )
  make_constraints(
    "triplets", k0$handle, length(given$anchor), given$anchor, given$near, given$far, given$margin,
    as_number(weight, "weight"),
    as = c(i = "anchor", j = "near", k = "far", margins = "margin")
  )
}

pair_constraints <- function(k0, i, j, similar, weight = 1) {
  k0 <- as_kernel(k0, "k0")
  pairs <- as_pairs(k0, i, j, similar = as_flags(similar, "similar"))
  make_constraints("pairs", k0$handle, length(pairs$i), pairs$i, pairs$j, pairs$similar, as_number(weight, "weight"))
}

label_constraints <- function(k0, labels, count = NULL, weight = 1) {
  k0 <- as_kernel(k0, "k0")
  codes <- as_labels(labels, "labels", k0$size[1])$codes
  make_constraints(
    "labels", k0$handle, length(codes), codes, count_or_zero(count, "count"), as_number(weight, "weight"),
    make_options(random = TRUE),
    as = c(pairs = "count")
  )
}

default_pair_count <- function(classes, columns) {
  bk("default_pair_count", as_count(classes, "classes"), as_count(columns, "columns"))
}

c.bregkern_constraints <- function(...) {
  handle <- bk("constraints_create")
  sets <- list(...)
  for (at in which(!vapply(sets, is.null, NA))) {
    require_that(is_constraints(sets[[at]]), sets[[at]], paste("argument", at), "a set of constraints")
    bk("constraints_append", handle, sets[[at]]$handle)
  }
  new_constraints(handle)
}

length.bregkern_constraints <- function(x) bk("constraints_count", x$handle)

as.data.frame.bregkern_constraints <- function(x, ...) {
  read <- bk("constraints_read", x$handle, length(x))
  kind <- constraint_kinds[read$out_kinds + 1L]
  on_rows <- kind %in% c("distance", "entry", "difference")
  list2DF(list(
    kind = kind, i = replace(read$out_i, !on_rows, NA), j = replace(read$out_j, !on_rows, NA),
    k = replace(read$out_k, kind != "difference", NA), relation = relations[read$out_relations + 2L],
    bound = read$out_bounds, weight = read$out_weights
  ))
}
