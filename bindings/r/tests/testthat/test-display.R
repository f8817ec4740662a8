fit <- seeded(learn_kernel(flowers, species))
repair <- nearest_correlation(invalid)
flat <- seeded(unfold(swiss_roll(200)$points))
clusters <- seeded(kernel_kmeans(fit, 3))

test_that("print says whether it worked, and summary adds the details", {
  expect_output(print(summary(fit)), "1,000 constraints.*Status: optimal.*distance +<= +soft +500.*eigenvalue")
  expect_output(print(summary(repair)), "Status: optimal.*Distance 0.5278.*a +b +1 +0.7607")
  expect_output(print(summary(flat)), "200 points into 2 dimensions.*Variance kept.*eigenvalue")
  expect_output(print(summary(clusters)), "3 clusters.*share")
  expect_output(print(summary(fit$constraints)), "990 more.*soft")
  expect_output(print(summary(kernel_identity(3))), "3 points.*eigenvalue")
  expect_output(print(fit$model), "4 inputs to 4 columns")
  expect_output(str(fit), "multipliers")
})

test_that("each plot draws its title, takes the user's, and leaves par alone", {
  expect_drawn <- function(title, object, ...) {
    file <- withr::local_tempfile()
    withr::with_pdf(file, compress = FALSE, useKerning = FALSE, code = {
      before <- par("mar", "pty")
      expect_silent(plot(object, ...))
      expect_identical(par("mar", "pty"), before)
    })
    expect_true(any(grepl(title, readLines(file, warn = FALSE), fixed = TRUE, useBytes = TRUE)), label = title)
  }
  expect_drawn("Convergence: optimal", fit)
  expect_drawn("virginica", fit, labels = species)
  expect_drawn("Mine", fit, "embedding", main = "Mine", col = 2)
  expect_drawn("Row", kernel_factor(1:3))
  expect_drawn("Clusters", clusters)
  expect_drawn("Unfolding", flat, labels = 1:200)
  expect_drawn("Eigenvalues", flat, "eigenvalues")
  expect_drawn("Convergence", flat, "convergence")
  expect_drawn("Change in each entry", repair)
  expect_drawn("No entry changed", nearest_correlation(diag(2)))
  expect_drawn("Convergence", nearest_correlation(diag(2)), "convergence")
  expect_drawn("Convergence: infeasible", suppressWarnings(learn_kernel(flowers, conflicting())))
})
