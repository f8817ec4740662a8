\name{label_constraints}
\alias{label_constraints}
\alias{pair_constraints}
\alias{triplet_constraints}
\alias{default_pair_count}
\title{Constraints from Labels, Pairs and Triplets}
\description{
Soft constraints whose bounds come from the kernel. Similar pairs should come within the 5th percentile of its squared
distances, and the others beyond the 95th. \code{label_constraints} draws pairs of labelled rows, half of them of one
class.
}
\usage{
label_constraints(k0, labels, count = NULL, weight = 1)
pair_constraints(k0, i, j, similar, weight = 1)
triplet_constraints(k0, anchor, near, far, margin = NULL, weight = 1)
default_pair_count(classes, columns)
}
\arguments{
\item{k0}{\kernelarg}
\item{labels}{a vector or factor with a class for each row; \code{NA} is unlabelled.}
\item{count}{the number of pairs; \code{NULL} is \code{default_pair_count}. Fewer are made if fewer exist.}
\item{weight}{relative, so that it means the same under each divergence. \code{Inf} makes the constraints hard, which
is often infeasible.}
\item{i, j}{row numbers or row names.}
\item{similar}{logical, for each pair.}
\item{anchor, near, far}{rows: \code{anchor} should be nearer to \code{near} than to \code{far}.}
\item{margin}{by how much, in squared distance; \code{NULL} is the median squared distance.}
\item{classes, columns}{the number of classes, and of the factor's columns.}
}
\value{A set of constraints: see \code{\link{distance_constraints}}.}
\examples{
k0 <- kernel_factor(iris[1:4], standardize = TRUE)
summary(c(
  label_constraints(k0, iris$Species, count = 100),
  pair_constraints(k0, 51, c(52, 101), similar = c(TRUE, FALSE)),
  triplet_constraints(k0, anchor = 71, near = 72, far = 139)
))
}
