#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"

using namespace bregkern;
using namespace bregkern::capi;

namespace {

bk_error read_pairs(PairValue kind, const bk_solver* solver, int64_t count, const int64_t* i, const int64_t* j,
                    double* out) {
  return guarded([&] {
    const Solver& source = open(solver, "solver");
    const Pairs pairs = input_pairs(count, i, j, source.factor()->rows());
    Team team = source.options().team();
    write_array(pair_values(kind, *source.factor(), source.map().get(), pairs, team), count, out, "pair");
  });
}

}  // namespace

const char* bk_status_name(bk_status status) {
  constexpr std::array names{"unsolved",   "optimal",   "infeasible", "needs_lower_rank", "iteration_limit",
                             "time_limit", "cancelled", "stalled",    "local_optimum"};
  return status >= 0 && status < static_cast<bk_status>(names.size()) ? names[status] : "unknown";
}

bk_error bk_solver_status(const bk_solver* solver, bk_status* result) {
  return guarded([&] { output(result) = static_cast<bk_status>(open(solver, "solver").status()); });
}

bk_error bk_solver_summary(const bk_solver* solver, const char** result) {
  thread_local Message summary;
  return guarded([&] { output(result) = summary.store(open(solver, "solver").summary()); });
}

bk_error bk_solver_objective(const bk_solver* solver, double* result) {
  return guarded([&] { output(result) = open(solver, "solver").progress().objective; });
}

bk_error bk_solver_gap(const bk_solver* solver, double* result) {
  return guarded([&] { output(result) = open(solver, "solver").progress().gap; });
}

bk_error bk_solver_violation(const bk_solver* solver, double* result) {
  return guarded([&] { output(result) = open(solver, "solver").progress().violation; });
}

bk_error bk_solver_iterations(const bk_solver* solver, int64_t* result) {
  return guarded([&] { output(result) = open(solver, "solver").iterations(); });
}

bk_error bk_solver_mean_evaluations(const bk_solver* solver, double* result) {
  return guarded([&] { output(result) = open(solver, "solver").mean_evaluations(); });
}

bk_error bk_solver_set_aside_count(const bk_solver* solver, int64_t* result) {
  return guarded([&] { output(result) = open(solver, "solver").set_aside(); });
}

bk_error bk_solver_divergence(const bk_solver* solver, bk_divergence* result) {
  return guarded([&] { output(result) = degree(open(solver, "solver").options().divergence->generator()); });
}

bk_error bk_solver_options(const bk_solver* solver, bk_options** result) {
  return guarded([&] { give(result, open(solver, "solver").options()); });
}

bk_error bk_solver_initial_factor(const bk_solver* solver, bk_factor** result) {
  return guarded([&] { give(result, open(solver, "solver").factor()); });
}

bk_error bk_solver_constraints(const bk_solver* solver, bk_constraints** result) {
  return guarded([&] { give(result, open(solver, "solver").constraints()); });
}

bk_error bk_solver_multipliers(const bk_solver* solver, int64_t count, double* out) {
  return guarded([&] { write_array(open(solver, "solver").multipliers(), count, out, "constraint"); });
}

bk_error bk_solver_certificate(const bk_solver* solver, int64_t count, double* out) {
  return guarded([&] { write_array(open(solver, "solver").certificate(), count, out, "constraint"); });
}

bk_error bk_solver_conflict_count(const bk_solver* solver, int64_t* result) {
  return guarded([&] { output(result) = static_cast<int64_t>(open(solver, "solver").conflicts().size()); });
}

bk_error bk_solver_conflicts(const bk_solver* solver, int64_t count, int64_t* out) {
  return guarded([&] { write_array(open(solver, "solver").conflicts(), count, out, "conflict"); });
}

bk_error bk_solver_factor(const bk_solver* solver, bk_factor** result) {
  return guarded([&] {
    const Solver& source = open(solver, "solver");
    Team team = source.options().team();
    give(result, source.factor()->mapped(source.map(), team));
  });
}

bk_error bk_solver_model(const bk_solver* solver, bk_model** result) {
  return guarded([&] {
    const Solver& source = open(solver, "solver");
    give(result, source.factor()->model().then(source.map()));
  });
}

bk_error bk_solver_read_b(const bk_solver* solver, double* out, int64_t rows, int64_t columns, int64_t row_stride,
                          int64_t column_stride) {
  return guarded([&] {
    const Solver& source = open(solver, "solver");
    const Index size = source.factor()->columns();
    source.map()->write_b(output_matrix(out, {rows, columns, row_stride, column_stride}, size, size));
  });
}

bk_error bk_solver_entries(const bk_solver* solver, int64_t count, const int64_t* i, const int64_t* j, double* out) {
  return read_pairs(PairValue::entry, solver, count, i, j, out);
}

bk_error bk_solver_distances(const bk_solver* solver, int64_t count, const int64_t* i, const int64_t* j, double* out) {
  return read_pairs(PairValue::distance, solver, count, i, j, out);
}
