# Classed errors and warnings, which name the user's own call.

user_call <- function() {
  package <- environment(user_call)
  for (frame in seq_len(sys.nframe())) {
    if (identical(environment(sys.function(frame)), package)) return(sys.call(frame))
  }
}

stop_as <- function(cause, message) {
  stop(errorCondition(message, class = c(paste0("bregkern_", cause), "bregkern_error"), call = user_call()))
}

# Messages read "<argument> is <value>, but <rule>", as the library's do.
stop_argument <- function(...) stop_as("invalid_argument", paste0(...))

# In the order of the BK_ERROR_ codes.
error_causes <- c("invalid_argument", "too_large", "out_of_memory", "internal", "bad_bytes", "callback")

stop_in_library <- function(code, as = NULL) {
  stop_as(error_causes[code], in_r_terms(.Call(R_swig_bk_last_error), as))
}

in_r_terms <- function(message, as) {
  if ("data" %in% names(as)) as[c("rows", "columns")] <- sprintf(c("nrow(%s)", "ncol(%s)"), as[["data"]])
  for (name in names(as)) {
    message <- gsub(sprintf("(^|(?<= and ))%s(?=\\[| is | are | has | have )", name), as[[name]], message, perl = TRUE)
  }
  gsub(" is NaN", " is NA or NaN", message, fixed = TRUE)
}

succeeded <- function(status) status %in% c("optimal", "local_optimum")

# Returns the result, with a warning unless it succeeded.
warn_unless_solved <- function(result) {
  if (!succeeded(result$status)) {
    text <- paste(c(sprintf("the status is \"%s\"", result$status), result$message), collapse = ": ")
    warning(warningCondition(text, class = paste0("bregkern_", c(result$status, "warning")), call = user_call()))
  }
  result
}
