\name{distance_constraints}
\alias{distance_constraints}
\alias{entry_constraints}
\alias{difference_constraints}
\alias{trace_constraint}
\alias{vector_constraint}
\alias{matrix_constraint}
\alias{c.bregkern_constraints}
\alias{length.bregkern_constraints}
\alias{as.data.frame.bregkern_constraints}
\title{Constraints with a Bound}
\description{
In turn these bound the \emph{squared} distance from \code{i} to \code{j}; the entry \eqn{K_{ij}}; the squared distance
from \code{i} to \code{j} less that from \code{i} to \code{k}; the trace; \eqn{z' K z}; and \eqn{tr(K A)}.
The first three make many constraints at once, and repeat arguments of length 1.
}
\usage{
distance_constraints(i, j, relation, bound, weight = Inf)
entry_constraints(i, j, relation, bound, weight = Inf)
difference_constraints(i, j, k, relation, bound, weight = Inf)
trace_constraint(relation, bound, weight = Inf)
vector_constraint(z, relation, bound, weight = Inf, scales = NULL)
matrix_constraint(a, relation, bound, weight = Inf)
\method{c}{bregkern_constraints}(...)
\method{length}{bregkern_constraints}(x)
\method{as.data.frame}{bregkern_constraints}(x, ...)
}
\arguments{
\item{i, j, k}{row numbers.}
\item{relation}{\code{"<="}, \code{"="} or \code{">="}.}
\item{bound}{the right-hand side.}
\item{weight}{\code{Inf} makes a constraint hard. A finite weight makes it soft, with a penalty of that weight.}
\item{z}{a vector with an element for each point, or a matrix of such columns, whose terms are added.}
\item{scales}{a multiplier for each column's term; \code{NULL} is all 1.}
\item{a}{a symmetric matrix. A sparse \pkg{Matrix} stays sparse.}
\item{x}{a set of constraints.}
\item{...}{for \code{c}, sets to join in this order.}
}
\value{A set of constraints, of class \code{bregkern_constraints}.}
\seealso{\code{\link{label_constraints}}, \code{\link{learn_kernel}}}
\examples{
constraints <- c(
  distance_constraints(1, 2:3, c("<=", ">="), c(0.5, 3)),
  trace_constraint("=", 4)
)
constraints
as.matrix(learn_kernel(kernel_identity(4), constraints))
}
