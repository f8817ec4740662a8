\name{summarize_rows}
\alias{summarize_rows}
\alias{merge_summaries}
\alias{with_summary}
\title{Learn from Data Held in Parts}
\description{
A solve needs only the constrained rows and a summary of all the rows: a factor with the same \eqn{G'G} and no more rows
than columns. Summarise each part, merge the summaries, and learn from \code{with_summary} of the constrained rows.
The \code{"logdet"} divergence needs no summary.
}
\usage{
summarize_rows(x, threads = NULL)
merge_summaries(summaries, threads = NULL)
with_summary(part, summary, threads = NULL)
}
\arguments{
\item{x, part}{\kernelarg}
\item{threads}{\threadsarg}
\item{summaries}{a list of summaries.}
\item{summary}{the summary of all the rows, those of \code{part} among them.}
}
\value{A kernel.}
\examples{
whole <- merge_summaries(lapply(split(iris[1:4], iris$Species), summarize_rows))
k0 <- with_summary(iris[c(1, 51), 1:4], whole)
fit <- learn_kernel(k0, distance_constraints(1, 2, "<=", 10), "vonneumann")
head(predict(fit, iris))
}
