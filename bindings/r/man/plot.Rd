\name{plot.bregkern_fit}
\alias{plot.bregkern_fit}
\alias{plot.bregkern_kernel}
\alias{plot.bregkern_kmeans}
\alias{plot.bregkern_unfolding}
\alias{plot.bregkern_correlation}
\title{Plot a Result}
\description{Draws how a solve converged, where the points lie, or what a correlation repair changed.}
\usage{
\method{plot}{bregkern_fit}(x, which = if (is.null(labels)) "convergence" else "embedding",
     labels = NULL, ...)
\method{plot}{bregkern_kernel}(x, labels = NULL, ...)
\method{plot}{bregkern_kmeans}(x, ...)
\method{plot}{bregkern_unfolding}(x, which = "embedding", labels = NULL, ...)
\method{plot}{bregkern_correlation}(x, which = "change", ...)
}
\arguments{
\item{x}{the result.}
\item{which}{\code{"convergence"} shows the gap and the violation by iteration. \code{"embedding"} shows the points,
for a kernel on its first two principal components. An unfolding also has \code{"eigenvalues"}. A correlation matrix
has \code{"change"}, in which entries that were missing are grey.}
\item{labels}{a class or a number for each point, which colours it.}
\item{...}{graphical parameters, which override the defaults.}
}
\value{\code{x}, invisibly.}
\examples{
fit <- learn_kernel(iris[1:4], iris$Species)
plot(fit)
plot(fit, labels = iris$Species)
}
