# Evaluates each line of its input, and answers with the seconds taken and the result, which is one number.
library(bregkern)
options(bregkern.threads = 1, warn = 2)

read_matrix <- function(path, rows) matrix(readBin(path, double(), file.size(path) / 8), rows)

requests <- file("stdin", "r")
while (length(line <- readLines(requests, 1)) > 0) {
  code <- str2lang(line)
  set.seed(1)
  start <- Sys.time()
  result <- eval(code, globalenv())
  cat(sprintf("%.17g %.17g\n", as.double(Sys.time() - start, units = "secs"), as.double(result)))
  flush(stdout())
}
