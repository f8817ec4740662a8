library(testthat)
library(bregkern)

test_check("bregkern")
