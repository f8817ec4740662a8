# The R side of suites/interfaces.py, which describes the protocol.
library(bregkern)
options(bregkern.threads = 1, warn = 2)
setwd(commandArgs(TRUE))

read_input <- function(name) {
  values <- readBin(name, double(), file.size(name) / 8)
  drop(matrix(values[-(1:2)], values[1], values[2], byrow = TRUE))
}

input <- sapply(list.files(), read_input, simplify = FALSE)
input$labels <- as.integer(input$labels)
input$i <- as.integer(input$i + 1)
input$j <- as.integer(input$j + 1)
input$relations <- c(">=", "=", "<=")[input$relations + 2]
x <- input$points
set.seed(1)
model <- learn_kernel(x, input$labels)$model

solving <- function(divergence) {
  function() {
    constraints <- distance_constraints(input$i, input$j, input$relations, input$bounds, input[[divergence]])
    learn_kernel(x, constraints, divergence)$objective
  }
}

jobs <- list(
  labels = function() learn_kernel(x, input$labels)$objective,
  logdet = solving("logdet"),
  vonneumann = solving("vonneumann"),
  frobenius = solving("frobenius"),
  transform = function() predict(model, x)[1],
  distances = function() kernel_distances(x, input$i, input$j)[1],
  rbf = function() kernel_from_data(x, rank = 51)$factor[1],
  components = function() kernel_pca(x)$factor[1],
  kmeans = function() kernel_kmeans(x, 7, 1)$tot.withinss,
  neighbors = function() kernel_neighbors(x, input$queries)$distance[1],
  correlation = function() nearest_correlation(input$invalid)$distance,
  unfold = function() unfold(input$sheet)$embedding[1],
  save = function() from_bytes(as_bytes(kernel_factor(x)), "kernel")$factor[1]
)

requests <- file("stdin", "r")
while (length(line <- readLines(requests, 1)) > 0) {
  request <- strsplit(line, " ")[[1]]
  job <- jobs[[request[1]]]
  start <- Sys.time()
  for (done in seq_len(as.integer(request[2]))) {
    set.seed(1)
    result <- job()
  }
  cat(sprintf("%.17g %.17g\n", as.double(Sys.time() - start, units = "secs"), result))
  flush(stdout())
}
