\name{kernel_knn}
\alias{kernel_knn}
\alias{kernel_neighbors}
\alias{pair_threshold}
\alias{pair_scores}
\title{Nearest Neighbours and Pair Scores}
\description{An exact search in a kernel's distance, and a rule that tells similar pairs from the others.}
\usage{
kernel_knn(fit, labels, newdata, k = 5, threads = NULL)
kernel_neighbors(fit, newdata, k = 5, threads = NULL)
pair_threshold(fit, i, j, similar, threads = NULL)
pair_scores(fit, i, j, threshold, threads = NULL)
}
\arguments{
\item{fit}{\kernelarg}
\item{labels}{a class for each of its rows; \code{NA} is unlabelled.}
\item{newdata}{\newdataarg Without it, the kernel's own points, each leaving itself out.}
\item{k}{the number of neighbours.}
\item{threads}{\threadsarg}
\item{i, j}{row numbers or row names.}
\item{similar}{logical, for each pair.}
\item{threshold}{a squared distance.}
}
\value{
\code{kernel_knn} gives the commonest label among each point's labelled neighbours, in the type of \code{labels}; a tie
goes to the label seen nearest. \code{kernel_neighbors} gives the matrices \code{index} and \code{distance} (squared),
with a row for each point, nearest first.

\code{pair_threshold} gives the \code{threshold} \eqn{t} that best separates the pairs, and its balanced
\code{accuracy}. \code{pair_scores} gives \eqn{(t - d) / (t + d)} for each squared distance \eqn{d}.
}
\examples{
train <- seq(1, 150, 2)
fit <- learn_kernel(iris[train, 1:4], iris$Species[train])
table(kernel_knn(fit, iris$Species[train], iris[-train, ]), iris$Species[-train])

rule <- pair_threshold(fit, 1, 2:75, similar = iris$Species[train[-1]] == "setosa")
pair_scores(fit, 2, c(3, 70), rule$threshold)
}
