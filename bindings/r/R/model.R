# The map from new points to rows of a factor.

# `input` has the training data's `columns`, or the `sources` of a combination, or an R `kernel` with its landmarks.
new_model <- function(handle, input) {
  size <- c(bk("model_input_columns", handle), bk("model_output_columns", handle))
  structure(list(size = size, input = input, handle = handle), class = "bregkern_model")
}

# New data as the matrix that the library's model takes.
model_input <- function(model, newdata) {
  input <- model$input
  if (!is.null(input$kernel)) return(values_with_landmarks(input, newdata))
  if (!is.null(input$sources)) return(combined_input(input$sources, newdata))
  matching_columns(newdata, input$columns, model$size[1])
}

combined_input <- function(sources, newdata) {
  if (!is.list(newdata) || is.data.frame(newdata)) newdata <- rep(list(newdata), length(sources))
  wanted <- sprintf("a list with the input of each of the %d kernels", length(sources))
  require_that(length(newdata) == length(sources), newdata, "newdata", wanted)
  order <- match_names(names(sources), names(newdata), "newdata", "element")
  parts <- Map(model_input, sources, if (is.null(order)) newdata else newdata[order])
  for (at in seq_along(parts)) {
    given <- dim(parts[[at]])
    needed <- c(nrow(parts[[1]]), sources[[at]]$size[1])
    if (any(given != needed)) {
      stop_argument("newdata for kernel ", at, " is ", format_dim(given), ", but it must be ", format_dim(needed))
    }
  }
  do.call(cbind, unname(parts))
}

# New points as a factor, for neighbours and clusters.
mapped_points <- function(model, newdata, options) {
  points <- model_input(model, newdata)
  handle <- bk("model_factor", model$handle, points, options, as = c(data = "newdata"))
  list(handle = handle, size = nrow(points), row_names = rownames(points))
}

predict.bregkern_model <- function(object, newdata, threads = NULL, ...) {
  refuse_dots(...)
  points <- model_input(object, newdata)
  size <- c(nrow(points), object$size[2])
  rows <- bk("model_transform", object$handle, points, make_options(threads), size, as = c(data = "newdata"))
  if (!is.null(rownames(points))) dimnames(rows) <- list(rownames(points), NULL)
  rows
}

predict.bregkern_kernel <- function(object, newdata, threads = NULL, ...) {
  refuse_dots(...)
  if (!missing(newdata)) return(predict.bregkern_model(object$model, newdata, threads))
  if (is.null(object$factor)) read_factor(object$handle) else object$factor
}
