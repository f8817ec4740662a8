#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"
#include "model/standardization.hpp"
#include "model/supervision.hpp"

using namespace bregkern;
using namespace bregkern::capi;

namespace {

// The solver, unless this call comes from its own progress callback.
Solver& idle(bk_solver* solver) {
  Solver& content = open(solver, "solver");
  require(!content.running(), "solver is in the middle of a solve, which its progress callback may not change");
  return content;
}

void report(Status status, bk_status* result) {
  if (result != nullptr) *result = static_cast<bk_status>(status);
}

}  // namespace

bk_error bk_solver_create(const bk_factor* factor, const bk_constraints* constraints, const bk_options* options,
                          bk_solver** result) {
  return guarded(
      [&] { give(result, open(factor, "factor"), open(constraints, "constraints"), options_or_defaults(options)); });
}

bk_error bk_learn_from_labels(const double* data, int64_t rows, int64_t columns, int64_t row_stride,
                              int64_t column_stride, const int64_t* labels, const bk_options* options,
                              bk_solver** result) {
  return guarded([&] {
    bk_solver*& destination = output(result);
    const View points = input_matrix("data", data, {rows, columns, row_stride, column_stride});
    require_array("labels", labels, rows);
    const Options& settings = options_or_defaults(options);
    Team team = settings.team();
    const Factor::Pointer factor = standardized_factor(points, team);
    team.dismiss();
    Random random(settings.seed);
    ConstraintSet constraints;
    constraints.append(label_constraints(*factor, labels, 0, 1, random));
    auto solver = std::make_unique<bk_solver>(factor, std::move(constraints), settings);
    solver->content.solve();
    destination = solver.release();
  });
}

void bk_solver_free(bk_solver* solver) { release(solver); }

bk_error bk_solver_solve(bk_solver* solver, bk_status* result) {
  return guarded([&] { report(idle(solver).solve(), result); });
}

bk_error bk_solver_step(bk_solver* solver, bk_status* result) {
  return guarded([&] { report(idle(solver).step(), result); });
}

bk_error bk_solver_cancel(bk_solver* solver) {
  return guarded([&] { open(solver, "solver").cancel(); });
}

bk_error bk_solver_set_options(bk_solver* solver, const bk_options* options) {
  return guarded([&] { idle(solver).set_options(options_or_defaults(options)); });
}

bk_error bk_solver_set_progress(bk_solver* solver, bk_progress_callback callback, void* context) {
  return guarded([&] {
    Options options = idle(solver).options();
    options.on_progress = progress_function(callback, context);
    idle(solver).set_options(std::move(options));
  });
}

bk_error bk_solver_add_constraints(bk_solver* solver, const bk_constraints* constraints) {
  return guarded([&] { idle(solver).add_constraints(open(constraints, "constraints")); });
}

bk_error bk_solver_set_multipliers(bk_solver* solver, int64_t count, const double* multipliers) {
  return guarded([&] {
    Solver& content = idle(solver);
    require_count(count, content.constraints().size(), "constraint");
    require_array("multipliers", multipliers, count);
    content.set_multipliers(Vector::Map(multipliers, count));
  });
}
