#pragma once

#include "solver/iterate.hpp"
#include "solver/monitor.hpp"

namespace bregkern {

struct Verdict {
  Status status = Status::unsolved;  // Anything else means that there is no point in another iteration.
  Vector proof{};                    // Of infeasibility.
};

// A way to improve an iterate.
class Method {
 public:
  virtual ~Method() = default;
  // One iteration.
  virtual Verdict advance(Team& team, Monitor& monitor) = 0;
  // May be an estimate.
  virtual Progress progress() const = 0;
  virtual std::shared_ptr<const Iterate> certified(Team& team) = 0;
};

}  // namespace bregkern
