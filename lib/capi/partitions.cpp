#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "model/spectrum.hpp"

using namespace bregkern;
using namespace bregkern::capi;

bk_error bk_factor_summarize(const bk_factor* factor, const bk_options* options, bk_factor** result) {
  return guarded([&] {
    Team team = options_or_defaults(options).team();
    give(result, Factor::of_matrix(triangular_factor({open(factor, "factor").get()}, team), team));
  });
}

bk_error bk_factor_merge_summaries(const bk_factor* first, const bk_factor* second, const bk_options* options,
                                   bk_factor** result) {
  return guarded([&] {
    Matrix triangle = open(first, "first")->matrix();
    absorb_rows(triangle, points_like("second", *open(second, "second"), triangle.cols()).matrix());
    Team team = options_or_defaults(options).team();
    give(result, Factor::of_matrix(triangle, team));
  });
}

bk_error bk_factor_with_summary(const bk_factor* part, const bk_factor* summary, const bk_options* options,
                                bk_factor** result) {
  return guarded([&] {
    const Factor& rows = *open(part, "part");
    Team team = options_or_defaults(options).team();
    give(result, rows.copy(Factor::of_matrix(points_like("summary", *open(summary, "summary"), rows.columns()).matrix(),
                                             team)));
  });
}
