#include "divergence/projection_step.hpp"

#include <boost/math/tools/roots.hpp>
#include <cstdint>
#include <limits>
#include <utility>

namespace bregkern {
namespace {

// value - target and its derivative. Positive values vary like exponentials or reciprocals, so their logarithms
// are compared: Newton's method then sees a nearly straight line.
Response residual(const Bound& bound, double multiplier, const Response& response) {
  const double target = bound.target(multiplier);
  const double target_slope = bound.target_slope(target);
  if (bound.penalty == Generator::square) return {response.value - target, response.slope - target_slope};
  const double value = std::max(response.value, std::numeric_limits<double>::min());
  return {std::log(value / target), response.slope / value - target_slope / target};
}

}  // namespace

double projection_step(const StepSearch& search, const Response& at_zero,
                       const std::function<Response(double)>& response) {
  const Bound& bound = search.bound;
  const Response start = residual(bound, search.multiplier, at_zero);
  const double direction = start.value > 0 ? 1 : -1;
  double longest = start.value > 0 ? search.reach_up : search.reach_down;
  if (direction * bound.sign() < 0) longest = std::min(longest, std::abs(search.multiplier));
  if (direction > 0 && bound.penalty == Generator::burg && !bound.hard()) {  // The target has a pole at y = w.
    longest = std::min(longest, (1 - 1e-9) * (1 / bound.compliance - search.multiplier));
  }
  if (bound.penalty == Generator::entropy && !bound.hard()) longest = std::min(longest, 200 / bound.compliance);
  if (!(longest > 0 && std::abs(start.value) > search.tolerance && start.slope < 0)) return 0;

  // Boost stops at an exact zero, which is how the tolerance and the end of the reach are reported to it.
  // Its bracket runs to twice the reach, so that it tries the end at once instead of creeping up on it.
  double length = 0;
  const auto along = [&](double trial) {
    length = std::min(trial, longest);
    const double step = direction * length;
    const Response now = length == 0 ? start : residual(bound, search.multiplier + step, response(step));
    const double remaining = direction * now.value;
    const bool done = !(std::abs(remaining) > search.tolerance) || (length == longest && remaining > 0);
    return std::pair(done ? 0 : remaining + now.slope * (trial - length), now.slope);
  };
  std::uintmax_t most_evaluations = 100;
  const double first_trial = std::min(longest, std::abs(start.value / start.slope));
  try {
    boost::math::tools::newton_raphson_iterate(along, first_trial, 0.0, 2 * longest,
                                               std::numeric_limits<double>::digits - 4, most_evaluations);
  } catch (const boost::math::evaluation_error&) {  // Rounding hid the root; the last trial is as close as any.
  }
  return direction * length;
}

}  // namespace bregkern
