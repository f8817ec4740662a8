\name{predict.bregkern_kernel}
\alias{predict.bregkern_kernel}
\alias{predict.bregkern_model}
\title{Map New Points into a Kernel}
\description{Gives new points their rows of the factor. Inner products and distances of rows are the kernel's.}
\usage{
\method{predict}{bregkern_kernel}(object, newdata, threads = NULL, ...)
\method{predict}{bregkern_model}(object, newdata, threads = NULL, ...)
}
\arguments{
\item{object}{a fit, a kernel, or the \code{model} of one.}
\item{newdata}{the new points. Without it, a kernel gives its own factor.}
\item{threads}{\threadsarg}
\item{...}{must be empty.}
}
\details{
New points take the form that the kernel's own had. Columns are matched by name when both sides have names, and then
other columns are ignored; otherwise they go by position. A plain vector is one point.

For \code{kernel_from_matrix}, a new point is its kernel values with the \eqn{n} training points. For
\code{combine_kernels}, give one data frame for all the kernels, or a list with each one's input.
}
\value{A matrix with a row for each new point.}
\examples{
fit <- learn_kernel(iris[1:4], iris$Species)
predict(fit, iris[c(1, 51, 101), ])
}
