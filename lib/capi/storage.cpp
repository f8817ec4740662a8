#include "capi/arguments.hpp"
#include "capi/barrier.hpp"
#include "capi/handles.hpp"

using namespace bregkern;
using namespace bregkern::capi;

namespace {

template <class Saved>
void save(Content content, const Saved& saved, int64_t capacity, uint8_t* out, int64_t* result) {
  int64_t& size = output(result);
  const auto write = [&](uint8_t* destination) {
    Writer writer(content, destination);
    saved.save(writer);
    return writer.finish();
  };
  const Index needed = write(nullptr);
  if (out != nullptr) {
    require(capacity >= needed, "capacity is ", capacity, ", but ", needed, " bytes are needed");
    write(out);
  }
  size = needed;
}

// make(reader) returns what the handle is constructed from.
template <class HandleType, class Make>
bk_error load(Content content, int64_t count, const uint8_t* bytes, HandleType** result, const Make& make) {
  return guarded([&] {
    HandleType*& destination = output(result);
    require(count >= 0, "count is ", count, ", but it cannot be negative");
    require_array("bytes", bytes, count);
    Reader reader(content, bytes, count);
    auto handle = std::make_unique<HandleType>(make(reader));
    reader.finish();
    destination = handle.release();
  });
}

}  // namespace

bk_error bk_factor_save(const bk_factor* factor, int64_t capacity, uint8_t* out, int64_t* result) {
  return guarded([&] { save(Content::factor, *open(factor, "factor"), capacity, out, result); });
}

bk_error bk_factor_load(int64_t count, const uint8_t* bytes, bk_factor** result) {
  return load(Content::factor, count, bytes, result, Factor::load);
}

bk_error bk_constraints_save(const bk_constraints* constraints, int64_t capacity, uint8_t* out, int64_t* result) {
  return guarded([&] { save(Content::constraints, open(constraints, "constraints"), capacity, out, result); });
}

bk_error bk_constraints_load(int64_t count, const uint8_t* bytes, bk_constraints** result) {
  return load(Content::constraints, count, bytes, result, ConstraintSet::load);
}

bk_error bk_model_save(const bk_model* model, int64_t capacity, uint8_t* out, int64_t* result) {
  return guarded([&] { save(Content::model, open(model, "model"), capacity, out, result); });
}

bk_error bk_model_load(int64_t count, const uint8_t* bytes, bk_model** result) {
  return load(Content::model, count, bytes, result, [](Reader& reader) { return Model::load(reader); });
}

bk_error bk_solver_save(const bk_solver* solver, int64_t capacity, uint8_t* out, int64_t* result) {
  return guarded([&] { save(Content::solver, open(solver, "solver"), capacity, out, result); });
}

bk_error bk_solver_load(int64_t count, const uint8_t* bytes, bk_solver** result) {
  return load(Content::solver, count, bytes, result, [](Reader& reader) -> Reader& { return reader; });
}
