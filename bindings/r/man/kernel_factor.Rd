\name{kernel_factor}
\alias{kernel_factor}
\alias{kernel_identity}
\alias{kernel_from_matrix}
\alias{kernel_from_data}
\alias{combine_kernels}
\title{Make a Kernel}
\description{
A kernel \eqn{K = G G'} on \eqn{n} points is held as its \eqn{n \times r}{n x r} factor \eqn{G}.
\code{kernel_factor} takes \eqn{G} itself and \code{kernel_identity} gives \eqn{K = I}. \code{kernel_from_matrix} finds
the best factor of a given \eqn{K}. \code{kernel_from_data} uses randomly pivoted Cholesky, which evaluates only about
\eqn{n r} entries. \code{combine_kernels} gives a weighted sum.
}
\usage{
kernel_factor(x, standardize = FALSE, threads = NULL)
kernel_identity(n)
kernel_from_matrix(k, rank = NULL, tol = 0, threads = NULL)
kernel_from_data(x, kernel = "rbf", rank = 100, gamma = NULL, degree = 2,
                 offset = 1, tol = 0, standardize = FALSE,
                 vectorized = FALSE, threads = NULL)
combine_kernels(kernels, weights = NULL, threads = NULL)
}
\arguments{
\item{x}{a matrix or data frame with a row for each point. For a kernel function it may also be a list or a vector
of items, such as strings.}
\item{standardize}{whether to centre each column and scale it to variance 1, here and for new points.}
\item{threads}{\threadsarg}
\item{n}{the number of points.}
\item{k}{a symmetric positive semidefinite matrix.}
\item{rank}{the most columns that the factor may have.}
\item{tol}{stop adding columns once the share of the trace left out is at most this.}
\item{kernel}{\code{"rbf"} for \eqn{\exp(-\gamma |x - y|^2)}, \code{"linear"}, \code{"polynomial"} for
\eqn{(x'y + offset)^{degree}}, or a positive semidefinite function of two items. \pkg{kernlab}'s kernels are such
functions.}
\item{gamma}{\code{NULL} is one over the median squared distance between points.}
\item{degree, offset}{of the polynomial kernel.}
\item{vectorized}{whether the function takes two equally long subsets of \code{x} and returns a value for each pair,
which is much faster.}
\item{kernels}{a list of kernels on the same points, in the same order.}
\item{weights}{a number for each kernel; \code{NULL} is all 1.}
}
\value{
A list of class \code{bregkern_kernel}, with
\item{factor}{\eqn{G}; \code{NULL} for an identity kernel, which stores none.}
\item{size}{the dimensions of \eqn{G}.}
\item{model}{the map for new points alone, which \code{predict} also takes.}
\item{landmarks, gamma}{from \code{kernel_from_data}: the rows chosen as pivots, and the \code{gamma} used.}
}
\seealso{\code{\link{predict.bregkern_kernel}}, \code{\link{kernel_entries}}, \code{\link{learn_kernel}}}
\examples{
rbf <- kernel_from_data(iris[1:4], rank = 20)
combine_kernels(list(rbf, kernel_factor(iris[1:4])), weights = c(1, 0.01))

shared_letters <- function(a, b) length(intersect(utf8ToInt(a), utf8ToInt(b)))
words <- kernel_from_data(month.name, shared_letters)
month.name[kernel_neighbors(words, "Octopus", k = 1)$index]
}
