// Altered saved bytes, with their checksum made right so that the loaders see them. Whatever loads must be usable.

#include <bregkern/bregkern.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

namespace {

// As docs/format.md defines it.
void sign(std::vector<std::uint64_t>& words) {
  std::uint64_t sum = 8 * (words.size() - 1);
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    sum = (sum ^ words[at]) * 0x9e3779b97f4a7c15U;
    sum ^= sum >> 32U;
  }
  words.back() = sum;
}

bool succeeds(bk_error error) {
  if (error != BK_ERROR_INTERNAL) return error == BK_OK;
  std::fprintf(stderr, "%s\n", bk_last_error());
  std::abort();
}

void use(bk_model* model) {
  int64_t columns = 0;
  bk_model_input_columns(model, &columns);
  const std::vector<double> point(columns, 0.5);
  bk_factor* mapped = nullptr;
  succeeds(bk_model_factor(model, point.data(), 1, columns, columns, 1, nullptr, &mapped));
  bk_factor_free(mapped);
  bk_model_free(model);
}

void use(bk_solver* solver) {
  const char* summary = nullptr;
  bk_model* model = nullptr;
  succeeds(bk_solver_summary(solver, &summary));
  for (int steps = 0; steps < 3; ++steps) succeeds(bk_solver_step(solver, nullptr));
  if (succeeds(bk_solver_model(solver, &model))) use(model);
  bk_solver_free(solver);
}

// With whichever of the two was not loaded made to fit the saved fixtures.
void use(bk_factor* factor, bk_constraints* constraints) {
  if (factor == nullptr) bk_factor_identity(12, &factor);
  if (constraints == nullptr && succeeds(bk_constraints_create(&constraints)))
    bk_constraints_add_trace(constraints, BK_EQUAL, 1, 1);
  bk_solver* solver = nullptr;
  if (succeeds(bk_solver_create(factor, constraints, nullptr, &solver))) use(solver);
  bk_factor_free(factor);
  bk_constraints_free(constraints);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {  // NOLINT(readability-identifier-naming)
  if (size < 32) return 0;
  std::vector<std::uint64_t> words(size / 8);
  std::memcpy(words.data(), data, 8 * words.size());
  sign(words);
  const auto count = static_cast<int64_t>(8 * words.size());
  const auto* bytes = reinterpret_cast<const uint8_t*>(words.data());
  bk_model* model = nullptr;
  bk_solver* solver = nullptr;
  bk_factor* factor = nullptr;
  bk_constraints* constraints = nullptr;
  if (succeeds(bk_model_load(count, bytes, &model))) use(model);
  if (succeeds(bk_solver_load(count, bytes, &solver))) use(solver);
  if (succeeds(bk_factor_load(count, bytes, &factor)) || succeeds(bk_constraints_load(count, bytes, &constraints)))
    use(factor, constraints);
  return 0;
}
