test_that("k-means ends where stats::kmeans does", {
  start <- flowers[c(1, 51, 101), ]
  expected <- kmeans(flowers, start, 100, algorithm = "Lloyd")
  clusters <- kernel_kmeans(flowers, start)
  expect_equal(clusters[c("cluster", "size", "tot.withinss")], expected[c("cluster", "size", "tot.withinss")])
  expect_equal(clusters$centers, expected$centers, ignore_attr = TRUE)
  expect_equal(seeded(kernel_kmeans(flowers, 3))$tot.withinss, expected$tot.withinss)
})

test_that("clusters of a fit take raw new points", {
  clusters <- kernel_kmeans(learn_kernel(flowers, species), 3)
  expect_identical(predict(clusters, as.data.frame(flowers)[4:1]), clusters$cluster)
  expect_length(predict(clusters, flowers[1, ]), 1)
})

test_that("neighbours are those of a full search", {
  points <- seeded(matrix(rnorm(120), 40))
  distances <- unname(as.matrix(dist(points))^2)
  found <- kernel_neighbors(points, k = 3)
  expect_identical(found$index, t(apply(distances, 1, order))[, 2:4])
  expect_equal(found$distance, t(apply(distances, 1, sort))[, 2:4])
  expect_identical(kernel_neighbors(points, points[5:6, ], k = 1)$index, matrix(5:6))
})

test_that("classes come back as the type that they went in", {
  for (labels in list(species, as.character(species), species == "setosa", c(2.5, -1, 0)[species])) {
    expect_identical(unname(kernel_knn(flowers, labels, flowers[c(1, 60, 140), ])), labels[c(1, 60, 140)])
  }
  expect_identical(as.character(kernel_knn(flowers, replace(species, 1:50, NA), flowers[1, ])), "versicolor")
  expect_gt(mean(kernel_knn(flowers, species) == species), 0.9)
})

test_that("a threshold tells similar pairs from the others", {
  similar <- rep(c(TRUE, FALSE), each = 20)
  found <- pair_threshold(flowers, 1, c(2:21, 101:120), similar)
  expect_identical(found$accuracy, 1)
  expect_identical(pair_scores(flowers, 1, c(2:21, 101:120), found$threshold) > 0, similar)
})

test_that("nmi is 1 for equal partitions and 0 for independent ones", {
  expect_equal(nmi(c("a", "a", "b", NA), c(2, 2, 1, 1)), 1)
  expect_equal(nmi(c(1, 1, 2, 2), c(1, 2, 1, 2)), 0)
})

test_that("unfolding recovers the sheet that was rolled up", {
  roll <- seeded(swiss_roll(600))
  rownames(roll$points) <- paste0("p", 1:600)
  flat <- seeded(unfold(roll$points))
  expect_identical(flat$status, "optimal")
  expect_identical(rownames(flat$embedding), rownames(roll$points))
  expect_gt(cor(dist(flat$embedding), dist(roll$flat)), 0.99)
  expect_gt(sum(flat$eigenvalues[1:2]) / sum(flat$eigenvalues), 0.98)
})
