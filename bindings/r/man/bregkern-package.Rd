\name{bregkern-package}
\docType{package}
\alias{bregkern-package}
\alias{bregkern}
\alias{bregkern_version}
\title{Low-Rank Kernel Learning with Bregman Matrix Divergences}
\description{
Learns the kernel matrix that is nearest to a given one under linear constraints, and proves its answer. Start with
\code{vignette("bregkern")}, \code{\link{learn_kernel}}, \code{\link{nearest_correlation}} or \code{\link{unfold}}.
}
\usage{
bregkern_version()
}
\value{The version of the compiled library, as a string.}
\section{Data}{
Wherever a matrix is wanted it may be double, integer or logical, a data frame of such columns, or a \pkg{Matrix}
object. A double matrix is read where it lies; the others are converted to one. Wherever a kernel is wanted, a fit will
do, and a matrix stands for \code{kernel_factor()} of it.
}
\section{Conditions}{
Errors have the class \code{bregkern_error} and one of \code{bregkern_invalid_argument}, \code{bregkern_too_large},
\code{bregkern_out_of_memory}, \code{bregkern_bad_bytes}, \code{bregkern_internal} and \code{bregkern_callback}, which
means that a progress function cancelled before there was any result. An error in a function of yours comes through as
it is. A status other than \code{"optimal"} and \code{"local_optimum"} raises a warning of the classes
\code{bregkern_warning} and \code{bregkern_}\var{status}.
}
\section{Options}{
\describe{
\item{\code{bregkern.threads}}{The number of threads when \code{threads} is \code{NULL}. Unset, it is one for each
processor; set it to 1 in parallel workers. The same \code{\link{set.seed}} and number of threads give the same result.}
\item{\code{bregkern.progress_delay}}{The seconds that pass before progress is shown: 1 unless set.}
}
}
\examples{
bregkern_version()
tryCatch(kernel_factor(iris), bregkern_error = conditionMessage)
}
\keyword{package}
