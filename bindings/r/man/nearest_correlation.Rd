\name{nearest_correlation}
\alias{nearest_correlation}
\alias{as.matrix.bregkern_correlation}
\title{The Nearest Correlation Matrix}
\description{
Finds the nearest positive semidefinite matrix with a unit diagonal. Under every status the result is exactly
symmetric, has exactly that diagonal and respects the floor on its eigenvalues.
}
\usage{
nearest_correlation(x, divergence = "frobenius", weights = NULL, fixed = NULL,
                    min_eigenvalue = 1e-8, rank = NULL, threads = NULL,
                    lower = NULL, upper = NULL, covariance = FALSE,
                    tol = 1e-6, max_iterations = 1e5, time_limit = Inf,
                    progress = interactive())
\method{as.matrix}{bregkern_correlation}(x, ...)
}
\arguments{
\item{x}{a symmetric matrix, in which \code{NA} is a missing entry. Or a kernel, which is repaired as a factor and takes
only weights by variable, \code{rank} and \code{covariance}. For \code{as.matrix}, a result.}
\item{divergence}{\code{"frobenius"}; or \code{"logdet"} or \code{"vonneumann"}, for a complete semidefinite \code{x}.}
\item{weights}{a vector, by which the squared change in entry \eqn{(i, j)} counts \eqn{w_i w_j} times; or a symmetric
matrix that says how often each counts. If named, they are matched to the variables, as are the other matrices.}
\item{fixed}{a logical matrix of the entries that must keep their values.}
\item{min_eigenvalue}{the floor. The default makes \code{\link{chol}} succeed.}
\item{rank}{a limit on the rank. The problem is then not convex, there is no floor, and success is
\code{"local_optimum"}.}
\item{threads}{\threadsarg}
\item{lower, upper}{bounds on the off-diagonal entries: one number, or a matrix with \code{NA} for no bound.}
\item{covariance}{whether \code{x} is a covariance matrix, whose variances are to be kept.}
\item{tol}{on the relative duality gap.}
\item{max_iterations, time_limit}{\limitsarg}
\item{progress}{\progressarg}
\item{...}{ignored.}
}
\value{
A list of class \code{bregkern_correlation}, with
\item{matrix}{the result, with the dimnames of \code{x}; \code{NULL} if \code{x} is a kernel.}
\item{factor}{its factor, if \code{x} is a kernel or \code{rank} is given.}
\item{distance, largest_change}{the Frobenius norm of the change, and its largest entry (\code{NULL} for a kernel).}
\item{status, message, gap, iterations, history}{as from \code{\link{learn_kernel}}.}
\item{missing_count}{how many pairs of variables had no entry.}
\item{input}{\code{x}.}
}
\examples{
stressed <- cor(mtcars)
stressed["mpg", "wt"] <- stressed["wt", "mpg"] <- 0
repair <- nearest_correlation(stressed, fixed = stressed == 0)
summary(repair)
plot(repair)
}
