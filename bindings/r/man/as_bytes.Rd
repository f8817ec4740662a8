\name{as_bytes}
\alias{as_bytes}
\alias{from_bytes}
\title{Exchange Results with Other Languages}
\description{
Converts to and from the format that bregkern's C, Java and .NET interfaces read and write. It holds neither names nor
R functions, so a loaded model takes its columns by position. Within R, use \code{\link{saveRDS}}, which keeps all.
}
\usage{
as_bytes(x)
from_bytes(bytes, what)
}
\arguments{
\item{x}{a model, a kernel, a set of constraints or a fit.}
\item{bytes}{a raw vector.}
\item{what}{\code{"model"}, \code{"kernel"} (a factor in C), \code{"constraints"} or \code{"fit"} (a solver in C).}
}
\value{A raw vector, or the object.}
\examples{
bytes <- as_bytes(learn_kernel(iris[1:4], iris$Species)$model)
predict(from_bytes(bytes, "model"), iris[1:2, 1:4])
}
