# summary methods: what print says, and tables of the details.

# The tables are fields. `titles` names those to print.
new_summary <- function(object, titles, ...) {
  structure(list(object = object, titles = titles, ...), class = "bregkern_summary")
}

print.bregkern_summary <- function(x, ...) {
  print(x$object)
  for (name in names(x$titles)) {
    if (NROW(x[[name]]) == 0) next
    cat("\n", x$titles[[name]], ":\n", sep = "")
    print(x[[name]], digits = 4, row.names = FALSE)
  }
  invisible(x)
}

tally_constraints <- function(constraints) {
  table <- as.data.frame(constraints)
  if (nrow(table) == 0) return(NULL)
  table$type <- ifelse(is.finite(table$weight), "soft", "hard")
  stats::aggregate(list(count = rep(1L, nrow(table))), table[c("kind", "relation", "type")], sum)
}

spectrum_table <- function(eigenvalues, total) {
  leading <- utils::head(eigenvalues, 6)
  data.frame(component = seq_along(leading), eigenvalue = leading, cumulative_share = cumsum(leading) / total)
}

kernel_spectrum <- function(kernel) {
  components <- kernel_pca(kernel, min(6, kernel$size))
  spectrum_table(components$eigenvalues, components$trace)
}

spectrum_title <- c(spectrum = "Leading eigenvalues of the centred kernel")

summary.bregkern_kernel <- function(object, ...) new_summary(object, spectrum_title, spectrum = kernel_spectrum(object))

summary.bregkern_constraints <- function(object, ...) {
  new_summary(object, c(constraints = "By kind"), constraints = tally_constraints(object))
}

summary.bregkern_fit <- function(object, ...) {
  new_summary(
    object, c(constraints = "Constraints", spectrum_title),
    constraints = tally_constraints(object$constraints), spectrum = kernel_spectrum(object),
    conflicts = as.data.frame(object$constraints)[object$conflicts, ]
  )
}

summary.bregkern_correlation <- function(object, ...) {
  changes <- if (!is.null(object$matrix)) largest_changes(object$input, object$matrix)
  new_summary(object, c(changes = "Largest changes"), changes = changes)
}

largest_changes <- function(before, after, most = 10) {
  change <- after - before
  changed <- which(upper.tri(change, diag = TRUE) & change != 0)
  at <- arrayInd(utils::head(changed[order(-abs(change[changed]))], most), dim(change))
  labels <- variable_labels(before)
  data.frame(
    row = labels[at[, 1]], column = labels[at[, 2]], before = before[at], after = after[at], change = change[at]
  )
}

variable_labels <- function(x) if (is.null(variable_names(x))) seq_len(variable_count(x)) else variable_names(x)

summary.bregkern_unfolding <- function(object, ...) {
  new_summary(object, spectrum_title, spectrum = spectrum_table(object$eigenvalues, sum(object$eigenvalues)))
}

summary.bregkern_kmeans <- function(object, ...) {
  clusters <- data.frame(cluster = seq_along(object$size), size = object$size, share = proportions(object$size))
  new_summary(object, c(clusters = "Clusters"), clusters = clusters)
}
