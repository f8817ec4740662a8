# print methods: whether it worked, at a glance.

format_dim <- function(size) paste(size, collapse = " x ")
figure <- function(x) format(x, digits = 4)
percent <- function(share) paste0(format(100 * share, digits = 3), "%")
counted <- function(count, noun) paste(format(count, big.mark = ","), if (count == 1) noun else paste0(noun, "s"))

say <- function(...) writeLines(strwrap(paste0(...), exdent = 2))

# What to do about each status that is not a success.
advice <- c(
  infeasible = "Loosen or drop one of the conflicting requirements, or give them finite weights.",
  needs_lower_rank = "Give the constraint a finite weight, or use another divergence.",
  iteration_limit = "Allow more with max_iterations.",
  time_limit = "Allow more with time_limit.",
  stalled = "Rounding stops any further progress: try a larger tol."
)

say_status <- function(x) {
  say("Status: ", x$status, if (!is.null(x$iterations)) paste(" after", counted(x$iterations, "iteration")))
  if (x$status %in% names(advice)) say(advice[[x$status]])
}

print_head <- function(table, most = 10) {
  print(utils::head(table, most), digits = 4)
  if (nrow(table) > most) say("... and ", format(nrow(table) - most, big.mark = ","), " more")
}

constraint_table <- function(constraints, at = TRUE) {
  Filter(function(column) !all(is.na(column)), as.data.frame(constraints)[at, ])
}

print.bregkern_kernel <- function(x, ...) {
  say("Kernel on ", counted(x$size[1], "point"), ", as a factor with ", counted(x$size[2], "column"))
  invisible(x)
}

print.bregkern_model <- function(x, ...) {
  say("Kernel model from ", counted(x$size[1], "input"), " to ", counted(x$size[2], "column"))
  invisible(x)
}

print.bregkern_constraints <- function(x, ...) {
  say("Set of ", counted(length(x), "constraint"))
  if (length(x) > 0) print_head(constraint_table(x))
  invisible(x)
}

print.bregkern_fit <- function(x, ...) {
  say("Kernel on ", counted(x$size[1], "point"), " learned from ", counted(length(x$constraints), "constraint"),
      " (", x$divergence, ")")
  say_status(x)
  if (length(x$conflicts) > 0) {
    say("Constraints at fault, the most to blame first:")
    print_head(constraint_table(x$constraints, x$conflicts))
  } else {
    say("Objective ", figure(x$objective), ", gap ", figure(x$gap), ", violation ", figure(x$violation))
  }
  if (x$set_aside > 0) say(counted(x$set_aside, "soft constraint"), " set aside, which no kernel can affect")
  invisible(x)
}

print.bregkern_correlation <- function(x, ...) {
  say("Nearest correlation matrix of ", counted(variable_count(x$input), "variable"), " (", x$divergence, ")")
  say_status(x)
  if (!succeeded(x$status)) say(x$message)
  say("Distance ", figure(x$distance), if (!is.null(x$matrix)) paste(", largest change", figure(x$largest_change)))
  if (x$missing_count > 0) say(counted(x$missing_count, "missing pair"), " filled in")
  invisible(x)
}

kept_share <- function(x) sum(utils::head(x$eigenvalues, ncol(x$embedding))) / sum(x$eigenvalues)

print.bregkern_unfolding <- function(x, ...) {
  say("Unfolding of ", counted(nrow(x$embedding), "point"), " into ", counted(ncol(x$embedding), "dimension"))
  say_status(x)
  say("Variance kept: ", percent(kept_share(x)), "; median change in neighbours' distances: ", percent(x$distortion))
  if (x$pieces > 1) say("The neighbour graph had ", x$pieces, " pieces, which were joined by the shortest links")
  invisible(x)
}

print.bregkern_kmeans <- function(x, ...) {
  say("Kernel k-means with ", counted(length(x$size), "cluster"), " of sizes ", toString(x$size, width = 200))
  say("Within-cluster sum of squares: ", figure(x$tot.withinss))
  invisible(x)
}
