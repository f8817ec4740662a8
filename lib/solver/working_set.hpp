#pragma once

#include <vector>

#include "solver/method.hpp"

namespace bregkern {

// Solves for the constraints that matter, and takes in any others that the answer turns out to break. That pays when
// most are met already, and when hard ones far outnumber the unknowns, since no more than that many need be active.
// Otherwise it solves the whole problem at once. Either way the method is the automatic one.
class WorkingSet final : public Method {
 public:
  WorkingSet(const Problem& problem, std::shared_ptr<const Iterate> start, const Options& options);

  Verdict advance(Team& team, Monitor& monitor) override;
  Progress progress() const override;
  std::shared_ptr<const Iterate> certified(Team& team) override;

 private:
  bool sample_promises_a_small_part(Team& team) const;
  void start_round(const Vector& values, Team& team);
  void choose_members(const Vector& values);
  Vector check_the_rest(Team& team);
  void solve_whole();
  Vector with_zeros_for_the_rest(const Vector& of_members) const;

  const Problem& problem_;
  Options options_;
  std::shared_ptr<const Iterate> checked_;  // Against every constraint.
  bool checked_is_current_ = true;
  std::vector<Index> members_;
  std::unique_ptr<Problem> part_;  // Null while the whole problem is being solved.
  std::unique_ptr<Method> method_;
  double next_check_ = 0;  // The part's error at which to look at the rest.
  int rounds_ = 0;
};

}  // namespace bregkern
