# Calls into the library through SWIG's wrappers.

.onLoad <- function(libname, pkgname) bk("count_messages_from", 1)

utils::suppressForeignCheck("wrapper")

# Calls bk_<routine>. `as` gives the R names of C arguments, for messages.
bk <- function(routine, ..., as = NULL) {
  wrapper <- get(paste0("R_swig_bk_", routine))
  result <- .Call(wrapper, ..., FALSE) # SWIG adds a last argument, which none of these wrappers reads.
  if (inherits(result, "bregkern_failure")) stop_in_library(result, as)
  result
}

# Frees a handle now. R's collector cannot see how much memory one holds, and so may be in no hurry.
release <- function(handle) .Call(R_swig_bk_release, handle)

# The getters bk_<type>_<field>, as a named list.
read_fields <- function(type, handle, fields) {
  sapply(fields, function(field) bk(paste0(type, "_", field), handle), simplify = FALSE)
}

read_status <- function(type, handle) .Call(R_swig_bk_status_name, bk(paste0(type, "_status"), handle))

factor_dim <- function(handle) c(bk("factor_rows", handle), bk("factor_columns", handle))

read_factor <- function(handle, row_names = NULL) {
  rows <- bk("factor_read", handle, factor_dim(handle))
  if (!is.null(row_names)) dimnames(rows) <- list(row_names, NULL)
  rows
}

borrow <- function(x, name) bk("factor_borrow", as_double_matrix(x, name), as = c(data = name))

bregkern_version <- function() .Call(R_swig_bk_version)
