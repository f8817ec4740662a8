#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"

using namespace bregkern;
using namespace bregkern::capi;

bk_error bk_unfold(const bk_factor* points, int64_t neighbors, int64_t dimension, const bk_options* options,
                   bk_unfolding** result) {
  return guarded([&] {
    require_size("neighbors", neighbors, 1, 1000);
    require_size("dimension", dimension, 1, 20);
    give(result,
         unfold(*Factor::Pointer(open(points, "points")), neighbors, dimension, Options(options_or_defaults(options))));
  });
}

void bk_unfolding_free(bk_unfolding* unfolding) { release(unfolding); }

bk_error bk_unfolding_status(const bk_unfolding* unfolding, bk_status* result) {
  return guarded([&] { output(result) = static_cast<bk_status>(open(unfolding, "unfolding").status); });
}

bk_error bk_unfolding_embedding(const bk_unfolding* unfolding, bk_factor** result) {
  return guarded([&] { give(result, open(unfolding, "unfolding").embedding); });
}

bk_error bk_unfolding_eigenvalue_count(const bk_unfolding* unfolding, int64_t* result) {
  return guarded([&] { output(result) = open(unfolding, "unfolding").eigenvalues.size(); });
}

bk_error bk_unfolding_eigenvalues(const bk_unfolding* unfolding, int64_t count, double* out) {
  return guarded([&] { write_array(open(unfolding, "unfolding").eigenvalues, count, out, "eigenvalue"); });
}

bk_error bk_unfolding_pieces(const bk_unfolding* unfolding, int64_t* result) {
  return guarded([&] { output(result) = open(unfolding, "unfolding").pieces; });
}

bk_error bk_unfolding_distortion(const bk_unfolding* unfolding, double* result) {
  return guarded([&] { output(result) = open(unfolding, "unfolding").distortion; });
}
