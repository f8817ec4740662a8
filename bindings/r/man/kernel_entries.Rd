\name{kernel_entries}
\alias{kernel_entries}
\alias{kernel_distances}
\alias{kernel_rank}
\alias{kernel_pca}
\alias{as.matrix.bregkern_kernel}
\title{Entries, Distances, Rank and Components of a Kernel}
\description{Only \code{as.matrix} forms the whole \eqn{n \times n}{n x n} kernel.}
\usage{
kernel_entries(fit, i, j, threads = NULL)
kernel_distances(fit, i, j, threads = NULL)
kernel_rank(fit, threads = NULL)
kernel_pca(fit, dim = 2, threads = NULL)
\method{as.matrix}{bregkern_kernel}(x, ...)
}
\arguments{
\item{fit}{\kernelarg}
\item{i, j}{row numbers or row names, one for each pair.}
\item{threads}{\threadsarg}
\item{dim}{the number of principal components.}
\item{x}{a fit or a kernel.}
\item{...}{ignored.}
}
\value{
\code{kernel_entries} and \code{kernel_distances} give a number for each pair; the distances are squared.
\code{kernel_pca} gives a kernel whose \code{factor} holds the scores, with the centred kernel's leading
\code{eigenvalues} and its \code{trace}.
}
\examples{
rbf <- kernel_from_data(iris[1:4], rank = 30)
kernel_distances(rbf, 1, c(2, 51, 101))
head(kernel_pca(rbf)$factor)
}
