\name{unfold}
\alias{unfold}
\title{Unfold a Curved Sheet of Points}
\description{Learns the kernel of greatest variance that keeps the distances between neighbours.}
\usage{
unfold(x, neighbors = 8, dim = 2, tol = 1e-6, threads = NULL,
       max_iterations = 1e5, time_limit = Inf, progress = interactive())
}
\arguments{
\item{x}{a matrix or data frame with a row for each point, or a kernel.}
\item{neighbors}{how many of each point's nearest neighbours keep their distances.}
\item{dim}{the number of coordinates wanted.}
\item{tol}{on the relative duality gap.}
\item{threads}{\threadsarg}
\item{max_iterations, time_limit}{\limitsarg}
\item{progress}{\progressarg}
}
\value{
A list of class \code{bregkern_unfolding}, with
\item{embedding}{a row of coordinates for each point.}
\item{eigenvalues}{of the learned kernel. A gap after the first few shows the true dimension.}
\item{status, history}{as from \code{\link{learn_kernel}}.}
\item{pieces}{of the neighbour graph. More than one were joined by the shortest links.}
\item{distortion}{the median relative change in the distances between neighbours.}
}
\examples{
set.seed(1)
angle <- runif(800, 1.5 * pi, 4 * pi)
flat <- unfold(cbind(angle * cos(angle), runif(800, 0, 15), angle * sin(angle)))
flat
plot(flat, labels = angle)
}
