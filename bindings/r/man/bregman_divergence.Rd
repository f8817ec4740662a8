\name{bregman_divergence}
\alias{bregman_divergence}
\title{Bregman Divergences}
\description{The divergence of \code{x} from \code{y}. For kernels it takes \eqn{O(n r^2)} time.}
\usage{
bregman_divergence(x, y, divergence = "logdet", threads = NULL)
}
\arguments{
\item{x, y}{two vectors, two symmetric matrices, or two kernels.}
\item{divergence}{a name from the table below.}
\item{threads}{\threadsarg}
}
\details{
\tabular{lll}{
\tab \strong{On matrices} \tab \strong{Finite when} \cr
\code{"logdet"} \tab \eqn{tr(X Y^{-1}) - \log \det(X Y^{-1}) - rank} \tab the ranges are equal \cr
\code{"vonneumann"} \tab \eqn{tr(X \log X - X \log Y - X + Y)} \tab the range of \eqn{X} lies in that of \eqn{Y} \cr
\code{"frobenius"} \tab \eqn{|X - Y|^2 / 2} \tab always
}
Vectors are treated as diagonal matrices, which gives the Itakura-Saito divergence, relative entropy, and half the
squared Euclidean distance.
}
\value{A number, which is \code{Inf} where the ranges forbid a finite one.}
\examples{
bregman_divergence(c(0.2, 0.8), c(0.5, 0.5), "vonneumann")
bregman_divergence(cor(mtcars), diag(11), "logdet")
}
