# plot methods, in base graphics.

ink <- c("#0072B2", "#D55E00")

# Calls `draw` with defaults that the user's graphical parameters override.
draw_with <- function(draw, defaults, ...) do.call(draw, utils::modifyList(defaults, list(...)))

plot_convergence <- function(x, ...) {
  history <- x$history
  if (nrow(history) == 0) history <- data.frame(iteration = 0, gap = c(x$gap, 0)[1], violation = c(x$violation, 0)[1])
  measures <- abs(as.matrix(history[c("gap", "violation")]))
  shown <- which(c(TRUE, any(measures[, 2] > 0, na.rm = TRUE)))
  measures <- pmax(measures[, shown, drop = FALSE], .Machine$double.eps) # 0 has no place on a log scale.
  measures[!is.finite(measures)] <- NA
  draw_with(graphics::matplot, list(
    x = history$iteration, y = measures, type = "o", log = "y", pch = c(16, 17), lty = 1, cex = 0.7, col = ink,
    ylim = range(measures, 1, na.rm = TRUE), xlab = "Iteration", ylab = "Relative error",
    main = paste("Convergence:", x$status)
  ), ...)
  graphics::legend("bottomleft", c("Duality gap", "Violation")[shown], col = ink, pch = c(16, 17), lty = 1, bty = "n")
}

# `labels` colour the points: classes by hue with a legend, and numbers along a scale.
plot_points <- function(points, labels, defaults, ...) {
  colours <- ink[1]
  if (!is.null(labels)) {
    as_labels(labels, "labels", nrow(points))
    scale <- is.numeric(labels) && length(unique(labels)) > 12
    labels <- if (scale) cut(labels, 64) else factor(labels)
    palette <- grDevices::hcl.colors(nlevels(labels), if (scale) "viridis" else "Dark 3")
    colours <- ifelse(is.na(labels), "grey70", palette[labels])
  }
  layout <- if (ncol(points) > 1) {
    list(x = points[, 1:2, drop = FALSE], asp = 1)
  } else {
    list(x = cbind(points, seq_len(nrow(points))), ylab = "Row")
  }
  draw_with(graphics::plot, utils::modifyList(c(defaults, list(col = colours, pch = 16, cex = 0.8)), layout), ...)
  if (!is.null(labels) && !scale && is.null(list(...)$col)) {
    graphics::legend("topright", levels(labels), col = palette, pch = 16, bty = "n", ncol = 1 + nlevels(labels) %/% 13)
  }
}

plot_components <- function(kernel, labels, title, ...) {
  components <- kernel_pca(kernel, min(2, kernel$size))
  axes <- sprintf("Component %d (%.1f%%)", 1:2, 100 * components$eigenvalues[1:2] / components$trace)
  plot_points(components$factor, labels, list(xlab = axes[1], ylab = axes[2], main = title), ...)
}

plot.bregkern_kernel <- function(x, labels = NULL, ...) {
  plot_components(x, labels, "Kernel", ...)
  invisible(x)
}

plot.bregkern_fit <- function(x, which = if (is.null(labels)) "convergence" else "embedding", labels = NULL, ...) {
  switch(as_choice(which, "which", c("convergence", "embedding")),
    convergence = plot_convergence(x, ...),
    embedding = plot_components(x, labels, "Learned kernel", ...)
  )
  invisible(x)
}

plot.bregkern_kmeans <- function(x, ...) {
  plot_components(x$kernel, factor(x$cluster), "Clusters", ...)
  invisible(x)
}

plot.bregkern_unfolding <- function(x, which = "embedding", labels = NULL, ...) {
  titles <- list(xlab = "Dimension 1", ylab = "Dimension 2", main = "Unfolding")
  leading <- utils::head(x$eigenvalues, 10) / sum(x$eigenvalues)
  switch(as_choice(which, "which", c("embedding", "eigenvalues", "convergence")),
    embedding = plot_points(x$embedding, labels, titles, ...),
    eigenvalues = draw_with(graphics::barplot, list(
      height = leading, names.arg = seq_along(leading), col = ink[1], border = NA, ylim = 0:1,
      xlab = "Dimension", ylab = "Share of the variance", main = "Eigenvalues"
    ), ...),
    convergence = plot_convergence(x, ...)
  )
  invisible(x)
}

plot.bregkern_correlation <- function(x, which = "change", ...) {
  switch(as_choice(which, "which", c("change", "convergence")),
    change = plot_change(as.matrix(x) - as.matrix(x$input), variable_labels(x$input), ...),
    convergence = plot_convergence(x, ...)
  )
  invisible(x)
}

# The matrix as it is printed, with row 1 at the top. Entries that were missing are grey.
plot_change <- function(change, labels, ...) {
  size <- nrow(change)
  limit <- max(abs(change), 0, na.rm = TRUE)
  title <- if (limit > 0) "Change in each entry" else "No entry changed"
  if (limit == 0) limit <- 1
  palette <- grDevices::hcl.colors(101, "Blue-Red 3")
  label_lines <- min(10, 1.5 + 0.5 * max(nchar(labels)))
  before <- graphics::par(mar = c(label_lines, label_lines, 3, 6), pty = "s")
  on.exit(graphics::par(before))

  edges <- 0:size + 0.5
  cells <- t(change)[, size:1, drop = FALSE]
  raster <- size > 100 && identical(grDevices::dev.capabilities("rasterImage")$rasterImage, "yes")
  draw_with(graphics::image, list(
    x = edges, y = edges, z = cells, zlim = c(-limit, limit), col = palette, useRaster = raster,
    axes = FALSE, xlab = "", ylab = "", main = title
  ), ...)
  gaps <- which(is.na(cells), arr.ind = TRUE)
  graphics::rect(gaps[, 1] - 0.5, gaps[, 2] - 0.5, gaps[, 1] + 0.5, gaps[, 2] + 0.5, col = "grey60", border = NA)
  graphics::box()
  ticks <- unique(round(seq(1, size, length.out = 20)))
  graphics::axis(1, ticks, labels[ticks], las = 2, tick = FALSE, cex.axis = 0.8, line = -0.5)
  graphics::axis(2, size + 1 - ticks, labels[ticks], las = 2, tick = FALSE, cex.axis = 0.8, line = -0.5)
  plot_colour_key(palette, limit, size)
}

plot_colour_key <- function(palette, limit, size) {
  across <- 0.5 + size * c(1.04, 1.08)
  height <- function(value) 0.5 + size * (value + limit) / (2 * limit)
  steps <- height(seq(-limit, limit, length.out = length(palette) + 1))
  graphics::rect(across[1], utils::head(steps, -1), across[2], steps[-1], col = palette, border = NA, xpd = NA)
  marks <- Filter(function(mark) abs(mark) <= limit, pretty(c(-limit, limit)))
  graphics::text(across[2], height(marks), format(marks), pos = 4, cex = 0.8, xpd = NA)
}
