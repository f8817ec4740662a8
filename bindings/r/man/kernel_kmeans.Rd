\name{kernel_kmeans}
\alias{kernel_kmeans}
\alias{predict.bregkern_kmeans}
\alias{nmi}
\title{Kernel k-Means}
\description{Clusters the points of a kernel. \code{nmi} scores the agreement of two partitions.}
\usage{
kernel_kmeans(fit, centers, nstart = 10, threads = NULL,
              progress = interactive())
\method{predict}{bregkern_kmeans}(object, newdata, threads = NULL, ...)
nmi(first, second)
}
\arguments{
\item{fit}{\kernelarg}
\item{centers}{the number of clusters, or a matrix of starting centres in the coordinates of the factor.}
\item{nstart}{the number of k-means++ starts, of which the best is kept.}
\item{threads}{\threadsarg}
\item{progress}{\progressarg}
\item{object}{a result of \code{kernel_kmeans}.}
\item{newdata}{\newdataarg}
\item{...}{must be empty.}
\item{first, second}{vectors of labels. Rows with \code{NA} in either are left out.}
}
\value{
A list of class \code{bregkern_kmeans}, with \code{cluster}, \code{centers}, \code{size} and \code{tot.withinss} as from
\code{\link{kmeans}}, and the \code{kernel}. \code{predict} gives each new point's cluster. \code{nmi} gives the
normalised mutual information: 1 for equal partitions and 0 for independent ones.
}
\examples{
clusters <- kernel_kmeans(learn_kernel(iris[1:4], iris$Species), 3)
nmi(clusters$cluster, iris$Species)
predict(clusters, iris[c(1, 51, 101), ])
}
