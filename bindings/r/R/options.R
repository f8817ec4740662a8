# The library's options, and watching a long call.

# In the order of the C enums.
divergences <- c("logdet", "vonneumann", "frobenius")
solver_methods <- c("auto", "cyclic", "shuffled", "newton")

enum_value <- function(x, name, choices) match(as_choice(x, name, choices), choices) - 1L

# Sets what is not NULL. The seed comes from R's generator, and only for calls that draw random numbers.
make_options <- function(threads = NULL, random = FALSE, monitor = NULL, divergence = NULL, method = NULL, tol = NULL,
                         max_iterations = NULL, time_limit = NULL, options = bk("options_create")) {
  set <- function(setting, value, convert, ...) {
    name <- as.character(substitute(value))
    if (is.null(value)) return()
    bk(paste0("options_set_", setting), options, convert(value, name, ...), as = c(tolerance = name, seconds = name))
  }
  if (is.null(threads)) threads <- getOption("bregkern.threads")
  set("threads", threads, as_count)
  set("divergence", divergence, enum_value, divergences)
  set("method", method, enum_value, solver_methods)
  set("tolerance", tol, as_number)
  set("max_iterations", max_iterations, as_count, least = 0)
  set("time_limit", time_limit, as_number)
  if (random) bk("options_set_seed", options, sample.int(.Machine$integer.max, 1))
  bk("options_set_progress", options, if (is.null(monitor)) ignore_progress else monitor$report)
  options
}

# Without a monitor the callback is still needed, since it is what notices Ctrl-C.
ignore_progress <- function(figures) Inf

figure_names <- c("iteration", "objective", "gap", "violation")

# Records a solve's course and shows it. `progress` is a flag or a function. src/callbacks.c calls `report`.
new_monitor <- function(progress) {
  if (!is.function(progress)) as_flag(progress, "progress")
  line <- if (isTRUE(progress)) new_progress_line()
  records <- list()
  latest <- 0

  report <- function(figures) {
    if (figures[1] > latest) records[[length(records) + 1]] <<- figures
    latest <<- figures[1]
    if (!is.null(line)) line$show(figures)
    if (!is.function(progress)) return(latest + 1 + latest %/% 16) # Thins the record of a long solve.
    if (isFALSE(progress(as.list(stats::setNames(figures, figure_names))))) -1 else latest + 1
  }

  history <- function() {
    columns <- lapply(seq_along(figure_names), function(at) vapply(records, `[`, 0, at))
    list2DF(stats::setNames(columns, figure_names))
  }

  list(report = report, history = history, close = function() if (!is.null(line)) line$close())
}

# One line that rewrites itself five times a second, and that a quick solve never shows.
new_progress_line <- function() {
  now <- function() proc.time()[["elapsed"]]
  started <- now()
  due <- started + getOption("bregkern.progress_delay", 1)
  shown <- FALSE

  show <- function(figures) {
    if (now() < due) return()
    due <<- now() + 0.2
    shown <<- TRUE
    text <- sprintf("%.0f s, iteration %.0f", now() - started, figures[1])
    if (!isTRUE(all(figures[-1] == 0))) {
      text <- sprintf("%s: objective %.6g, gap %.1e, violation %.1e", text, figures[2], figures[3], figures[4])
    }
    message(sprintf("\r%-78s", text), appendLF = FALSE)
  }

  list(show = show, close = function() if (shown) message(""))
}
