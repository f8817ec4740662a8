// A solver is saved in the caller's terms, so that the bytes do not depend on how any version reduces the problem.

#include <array>
#include <cmath>
#include <utility>

#include "solver/solver.hpp"

namespace bregkern {
namespace {

void save_vector(Writer& writer, const Vector& values) { writer.words(values.data(), values.size()); }

Vector load_vector(Reader& reader, Index size) {
  Vector values(size);
  reader.words(values.data(), size);
  reader.expect(!values.hasNaN(), "a multiplier is not a number");
  return values;
}

Options load_options(Reader& reader) {
  const std::array divergences{&logdet(), &von_neumann(), &frobenius()};
  Options options;
  options.divergence = divergences[reader.integer(0, 2)];
  options.method = static_cast<MethodName>(reader.integer(0, static_cast<std::int64_t>(MethodName::newton)));
  options.tolerance = reader.real();
  options.max_iterations = reader.integer(0, INT64_MAX);
  options.time_limit = reader.real();
  options.seed = static_cast<std::uint64_t>(reader.integer(INT64_MIN, INT64_MAX));
  reader.expect(options.tolerance > 0 && options.tolerance < 1 && options.time_limit >= 0, "an option is out of range");
  return options;
}

}  // namespace

void Solver::save(Writer& writer) const {
  factor_->save(writer);
  constraints_.save(writer);
  writer.integer(degree(options_.divergence->generator()));
  writer.integer(static_cast<std::int64_t>(options_.method));
  writer.real(options_.tolerance);
  writer.integer(options_.max_iterations);
  writer.real(options_.time_limit);
  writer.integer(static_cast<std::int64_t>(options_.seed));

  for (const Index count : {static_cast<Index>(status_), iterations_, searches_.count, searches_.evaluations})
    writer.integer(count);
  const Progress now = progress();
  for (const double figure : {now.objective, now.gap, now.violation}) writer.real(figure);
  save_vector(writer, multipliers());
  map()->save(writer);
  if (status_ != Status::infeasible) return;
  save_vector(writer, proof_->multipliers);
  writer.integer(static_cast<Index>(proof_->conflicts.size()));
  for (const Index constraint : proof_->conflicts) writer.integer(constraint);
}

Solver::Solver(Reader& reader)
    : factor_(Factor::load(reader)), constraints_(ConstraintSet::load(reader)), options_(load_options(reader)) {
  constexpr Index most = INT64_MAX / 2;
  const auto status = static_cast<Status>(reader.integer(0, static_cast<std::int64_t>(Status::stalled)));
  iterations_ = reader.integer(0, most);
  searches_ = {reader.integer(0, most), reader.integer(0, most)};
  Results saved{{reader.real(), reader.real(), reader.real()}, load_vector(reader, constraints_.size())};
  reader.integer(static_cast<std::int64_t>(MapKind::learned), static_cast<std::int64_t>(MapKind::learned));
  auto map = std::make_shared<const LearnedMap>(reader, factor_->columns());
  if (status == Status::infeasible) {
    proof_ = Proof{load_vector(reader, constraints_.size()), {}};
    proof_->conflicts.resize(reader.integer(1, constraints_.size()));
    for (Index& constraint : proof_->conflicts) constraint = reader.integer(0, constraints_.size() - 1);
  }

  const int threads = std::exchange(options_.threads, 1);  // Loading has no options to ask for more.
  restart(constraints_, *options_.divergence, saved.multipliers);
  options_.threads = threads;
  reader.expect(status != Status::needs_lower_rank || reduction_->obstacle(),
                "the status does not fit the constraints");
  status_ = status;
  loaded_ = std::move(saved);
  map_ = std::move(map);
}

}  // namespace bregkern
