\name{learn_kernel}
\alias{learn_kernel}
\alias{update.bregkern_fit}
\alias{learn_step}
\alias{coef.bregkern_fit}
\alias{initial_kernel}
\title{Learn a Kernel}
\description{
Finds the kernel \eqn{K = (G B)(G B)'} that is nearest to \eqn{K_0 = G G'} under the constraints. \code{update} goes on
from a fit, and \code{learn_step} does one more iteration; both leave the old fit as it was. \code{coef} gives \eqn{B},
and \code{initial_kernel} gives \eqn{K_0}.
}
\usage{
learn_kernel(k0, constraints, divergence = "logdet", method = "auto",
             tol = 1e-6, threads = NULL, max_iterations = 1e5,
             time_limit = Inf, start = NULL, progress = interactive())
\method{update}{bregkern_fit}(object, constraints = NULL, divergence = NULL, method = NULL,
       tol = NULL, threads = NULL, max_iterations = 1e5, time_limit = Inf,
       progress = interactive(), ...)
learn_step(fit, threads = NULL)
\method{coef}{bregkern_fit}(object, ...)
initial_kernel(fit)
}
\arguments{
\item{k0}{\kernelarg A matrix or data frame that comes with labels is standardised first.}
\item{constraints}{a set of constraints, or a label for each row, which goes to \code{\link{label_constraints}}.
For \code{update}, constraints to add.}
\item{divergence}{\code{"logdet"}, \code{"vonneumann"} or \code{"frobenius"}: see \code{\link{bregman_divergence}}.
In \code{update}, \code{NULL} keeps the fit's own, as it does for \code{method} and \code{tol}.}
\item{method}{projections in \code{"cyclic"} or \code{"shuffled"} order, an interior-point method (\code{"newton"}) for
hard or heavily weighted constraints, or \code{"auto"} to suit the method to the problem.}
\item{tol}{on the relative duality gap and on the relative violation of hard constraints.}
\item{threads}{\threadsarg}
\item{max_iterations, time_limit}{\limitsarg}
\item{start}{a warm start: a multiplier for each constraint, or a fit with equally many constraints.}
\item{progress}{whether a long solve shows its progress. Or a function, which after each iteration gets a list of
\code{iteration}, \code{objective}, \code{gap} and \code{violation}, and may return \code{FALSE} to cancel.
Ctrl-C works either way.}
\item{object, fit}{a result of \code{learn_kernel}.}
\item{...}{not used.}
}
\value{
A list of class \code{bregkern_fit}, which is also a \link[=kernel_factor]{kernel}, with
\item{factor}{the learned factor \eqn{G B}.}
\item{status}{\code{"optimal"} if the gap and the violation are within \code{tol}. Otherwise, with a warning,
\code{"infeasible"}, \code{"needs_lower_rank"} (a hard bound of 0 under \code{"logdet"}), \code{"iteration_limit"},
\code{"time_limit"}, \code{"cancelled"} or \code{"stalled"}. An unfinished \code{learn_step} gives \code{"unsolved"}.}
\item{message}{the outcome in a sentence.}
\item{objective}{the divergence from \eqn{K_0} plus the penalties of soft constraints.}
\item{gap, violation, iterations}{at the end of the solve.}
\item{history}{a data frame of their estimates along the way, thinned for a long solve.}
\item{constraints, multipliers}{the set, and \eqn{y} for each constraint in it.}
\item{certificate}{if infeasible, a \eqn{y} with \eqn{G' (\sum y_i A_i) G} semidefinite and \eqn{b'y < 0}.}
\item{conflicts}{the numbers of the constraints at fault, the most to blame first.}
\item{set_aside}{how many soft constraints no kernel can affect, such as equal rows called dissimilar.}
\item{mean_evaluations}{the root finder's evaluations for each projection that needed it.}
}
\seealso{\code{\link{predict.bregkern_kernel}}, \code{\link{plot.bregkern_fit}}, \code{\link{kernel_kmeans}}}
\examples{
fit <- learn_kernel(iris[1:4], iris$Species)
fit
update(fit, distance_constraints(1, 2, "<=", 0.01))

# Rows 1 and 101 cannot be far apart when both are near row 51.
impossible <- distance_constraints(
  c(1, 51, 1), c(51, 101, 101), c("<=", "<=", ">="), c(1, 1, 9)
)
suppressWarnings(learn_kernel(iris[1:4], impossible))
}
