#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "solver/monitor.hpp"
#include "tasks/mutual_information.hpp"

using namespace bregkern;
using namespace bregkern::capi;

bk_error bk_kmeans(const bk_factor* factor, int64_t clusters, int64_t restarts, const bk_options* options,
                   bk_clustering** result) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    require(clusters >= 1 && clusters <= source.rows(), "clusters is ", clusters,
            ", but it must lie between 1 and the number of rows, ", source.rows());
    require_size("clusters", clusters, 1, max_clusters);
    require_size("restarts", restarts, 1);
    give(result, kmeans(source, clusters, restarts, Options(options_or_defaults(options))));
  });
}

bk_error bk_kmeans_from_centers(const bk_factor* factor, const double* data, int64_t rows, int64_t columns,
                                int64_t row_stride, int64_t column_stride, const bk_options* options,
                                bk_clustering** result) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    const View centres = input_matrix("data", data, {rows, columns, row_stride, column_stride});
    require_size("rows", rows, 1, max_clusters);
    require(columns == source.columns() && rows <= source.rows(), "the centres are ", rows, " x ", columns,
            ", but they must have the factor's ", source.columns(), " columns and no more than its ", source.rows(),
            " rows");
    give(result, kmeans(source, centres.transpose(), Options(options_or_defaults(options))));
  });
}

void bk_clustering_free(bk_clustering* clustering) { release(clustering); }

bk_error bk_clustering_labels(const bk_clustering* clustering, int64_t count, int64_t* out) {
  return guarded([&] { write_array(open(clustering, "clustering").labels, count, out, "row"); });
}

bk_error bk_clustering_centers(const bk_clustering* clustering, bk_factor** result) {
  return guarded([&] {
    Team alone(1);
    give(result, Factor::of_matrix(open(clustering, "clustering").centres.transpose(), alone));
  });
}

bk_error bk_clustering_assign(const bk_clustering* clustering, const bk_factor* points, const bk_options* options,
                              int64_t count, int64_t* out) {
  return guarded([&] {
    const Clustering& clusters = open(clustering, "clustering");
    Team team = cancellable_team(options_or_defaults(options));
    write_array(assign(clusters, points_like("points", *open(points, "points"), clusters.centres.rows()), team), count,
                out, "row");
  });
}

bk_error bk_clustering_inertia(const bk_clustering* clustering, double* result) {
  return guarded([&] { output(result) = open(clustering, "clustering").inertia; });
}

bk_error bk_nmi(int64_t count, const int64_t* first, const int64_t* second, double* result) {
  return guarded([&] {
    require_size("count", count, 1);
    require_array("first", first, count);
    require_array("second", second, count);
    output(result) = normalized_mutual_information(first, second, count);
  });
}
