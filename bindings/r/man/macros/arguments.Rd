% Descriptions of arguments that many pages share.
\newcommand{\threadsarg}{the most threads to use. \code{NULL} is the option \code{bregkern.threads}, or else one for each processor.}
\newcommand{\kernelarg}{a fit, a kernel, or a matrix or data frame that is the kernel's factor.}
\newcommand{\limitsarg}{limits on this call, the second in seconds.}
\newcommand{\progressarg}{whether a long call shows its progress, or a function: see \code{\link{learn_kernel}}.}
\newcommand{\newdataarg}{new points, as \code{\link{predict.bregkern_kernel}} takes them.}
