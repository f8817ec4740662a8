# Learning from a factor that is held in parts.

summarize_rows <- function(x, threads = NULL) {
  x <- as_kernel(x, "x")
  new_kernel(bk("factor_summarize", x$handle, make_options(threads)), x$model$input)
}

merge_summaries <- function(summaries, threads = NULL) {
  summaries <- as_kernel_list(summaries, "summaries")
  options <- make_options(threads)
  Reduce(function(first, second) {
    require_same_columns(first, second, "a later summary")
    new_kernel(bk("factor_merge_summaries", first$handle, second$handle, options), first$model$input)
  }, summaries)
}

with_summary <- function(part, summary, threads = NULL) {
  part <- as_kernel(part, "part")
  summary <- as_kernel(summary, "summary")
  require_same_columns(part, summary, "summary")
  handle <- bk("factor_with_summary", part$handle, summary$handle, make_options(threads))
  new_kernel(handle, part$model$input, part$row_names)
}

require_same_columns <- function(first, second, name) {
  if (!is.null(match_names(first$model$input$columns, second$model$input$columns, name, "column"))) {
    stop_argument(name, " has other columns or another order of them, but all parts must have the same")
  }
}
