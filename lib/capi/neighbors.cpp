#include "tasks/neighbors.hpp"
#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "solver/monitor.hpp"
#include "tasks/classification.hpp"

using namespace bregkern;
using namespace bregkern::capi;

namespace {

const Factor* optional_queries(const Factor& factor, const bk_factor* queries) {
  return queries == nullptr ? nullptr : &points_like("queries", *open(queries, "queries"), factor.columns());
}

Vector distances_of(const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j,
                    const bk_options* options) {
  const Factor& source = *open(factor, "factor");
  Team team = options_or_defaults(options).team();
  return pair_values(PairValue::distance, source, nullptr, input_pairs(count, i, j, source.rows()), team);
}

}  // namespace

bk_error bk_neighbors(const bk_factor* factor, const bk_factor* queries, int64_t k, const bk_options* options,
                      int64_t count, int64_t* out_rows, double* out_distances) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    const Factor* asked = optional_queries(source, queries);
    const Index available = source.rows() - (asked == nullptr ? 1 : 0);
    require(k >= 1 && k <= available, "k is ", k, ", but it must lie between 1 and the ", available,
            " rows to choose from");
    require_count(count, k * (asked == nullptr ? source.rows() : asked->rows()), "neighbour of each query");
    require_array("out_rows", out_rows, count);
    Team team = cancellable_team(options_or_defaults(options));
    const std::vector<Neighbor> found = nearest_neighbors(source, asked, k, team);
    for (Index at = 0; at < count; ++at) {
      out_rows[at] = found[at].row;
      if (out_distances != nullptr) out_distances[at] = found[at].distance;
    }
  });
}

bk_error bk_classify(const bk_factor* factor, int64_t label_count, const int64_t* labels, const bk_factor* queries,
                     int64_t k, const bk_options* options, int64_t count, int64_t* out) {
  return guarded([&] {
    const Factor& source = *open(factor, "factor");
    require(label_count == source.rows(), "labels has ", label_count, " elements, but the factor has ", source.rows(),
            " rows");
    require_array("labels", labels, label_count);
    require_size("k", k, 1);
    Team team = cancellable_team(options_or_defaults(options));
    write_array(classify(source, labels, optional_queries(source, queries), k, team), count, out, "query");
  });
}

bk_error bk_pair_threshold(const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j,
                           const int32_t* similar, const bk_options* options, double* out_accuracy, double* result) {
  return guarded([&] {
    const Vector distances = distances_of(factor, count, i, j, options);
    require_array("similar", similar, count);
    const Threshold threshold = calibrate_threshold(distances, similar);
    output(result) = threshold.distance;
    if (out_accuracy != nullptr) *out_accuracy = threshold.balanced_accuracy;
  });
}

bk_error bk_pair_scores(const bk_factor* factor, int64_t count, const int64_t* i, const int64_t* j, double threshold,
                        const bk_options* options, double* out) {
  return guarded([&] {
    require(threshold > 0 && threshold < infinity, "threshold is ", threshold, ", but it must be positive and finite");
    write_array(pair_scores(distances_of(factor, count, i, j, options), threshold), count, out, "pair");
  });
}
