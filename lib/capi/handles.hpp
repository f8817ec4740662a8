#pragma once

#include <bregkern/bregkern.h>

#include <cstdint>
#include <cstring>
#include <memory>
#include <utility>

#include "linalg/error.hpp"
#include "solver/solver.hpp"
#include "tasks/correlation.hpp"
#include "tasks/kmeans.hpp"
#include "tasks/unfolding.hpp"

namespace bregkern::capi {

enum class Tag : std::uint64_t {
  clustering = 0x626b68616e646c00,
  constraints,
  correlation,
  factor,
  model,
  options,
  solver,
  unfolding
};

struct CorrelationJob {
  CorrelationProblem problem;
  CorrelationResult result{};
  Options options{};  // Of the last solve.
  bool running = false;
};

// The tag comes first in every handle, so that one of the wrong type is noticed.
template <Tag Expected, class Content>
struct Handle {
  static constexpr Tag expected = Expected;

  template <class... Arguments>
  explicit Handle(Arguments&&... arguments) : content(std::forward<Arguments>(arguments)...) {}

  Tag tag = Expected;
  Content content;
};

}  // namespace bregkern::capi

// NOLINTBEGIN(readability-identifier-naming): these are the C names.
#define BREGKERN_HANDLE(name, ...)                                                    \
  struct bk_##name : bregkern::capi::Handle<bregkern::capi::Tag::name, __VA_ARGS__> { \
    using Handle::Handle;                                                             \
    static constexpr const char* type = "bk_" #name;                                  \
  }
BREGKERN_HANDLE(clustering, bregkern::Clustering);
BREGKERN_HANDLE(constraints, bregkern::ConstraintSet);
BREGKERN_HANDLE(correlation, bregkern::capi::CorrelationJob);
BREGKERN_HANDLE(factor, bregkern::Factor::Pointer);
BREGKERN_HANDLE(model, bregkern::Model);
BREGKERN_HANDLE(options, bregkern::Options);
BREGKERN_HANDLE(solver, bregkern::Solver);
BREGKERN_HANDLE(unfolding, bregkern::Unfolding);
#undef BREGKERN_HANDLE
// NOLINTEND(readability-identifier-naming)

namespace bregkern::capi {

template <class HandleType>
bool has_its_tag(const HandleType* handle) {
  Tag tag{};
  std::memcpy(&tag, static_cast<const void*>(handle), sizeof tag);
  return tag == HandleType::expected;
}

template <class HandleType>
auto& open(HandleType* handle, const char* name) {
  require(handle != nullptr, name, " is NULL, but it must be a ", HandleType::type);
  require(has_its_tag(handle), name, " is not a ", HandleType::type);
  return handle->content;
}

inline const Options& options_or_defaults(const bk_options* options) {
  static const Options defaults;
  return options == nullptr ? defaults : open(options, "options");
}

inline decltype(Options::on_progress) progress_function(bk_progress_callback callback, void* context) {
  if (callback == nullptr) return nullptr;
  return [callback, context](Index iterations, const Progress& now) {
    return callback(context, iterations, now.objective, now.gap, now.violation) != 0;
  };
}

template <class Value>
Value& output(Value* result) {
  require(result != nullptr, "result is NULL, but it must say where the result goes");
  return *result;
}

template <class HandleType, class... Arguments>
void give(HandleType** result, Arguments&&... arguments) {
  HandleType*& destination = output(result);
  destination = new HandleType(std::forward<Arguments>(arguments)...);
}

template <class HandleType>
void release(HandleType* handle) {
  if (handle != nullptr && has_its_tag(handle)) delete handle;
}

}  // namespace bregkern::capi
