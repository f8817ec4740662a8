#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "tasks/mutual_information.hpp"

using namespace bregkern;
using namespace bregkern::capi;

bk_error bk_kmeans(const bk_factor* factor, int64_t clusters, int64_t restarts, const bk_options* options,
                   bk_clustering** result) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    require(clusters >= 1 && clusters <= source.rows(), "clusters is ", clusters,
            ", but it must lie between 1 and the number of rows, ", source.rows());
    require_size("restarts", restarts, 1);
    const Options& settings = options_or_defaults(options);
    Team team = settings.team();
    Random random(settings.seed);
    give(result, kmeans(source, clusters, restarts, random, team));
  });
}

void bk_clustering_free(bk_clustering* clustering) { release(clustering); }

bk_error bk_clustering_labels(const bk_clustering* clustering, int64_t count, int64_t* out) {
  return guarded([&] { write_array(open(clustering, "clustering").labels, count, out, "row"); });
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
