#include "any_call.hpp"

#include <array>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <tuple>
#include <type_traits>

namespace testing {
namespace {

constexpr int64_t largest_size = 12;
constexpr std::size_t room = 2 * largest_size * largest_size + 1;  // Enough for any sizes and strides up to that.

template <class Type>
using Handles = std::vector<Type*>;

int32_t keep_going(void* /*context*/, int64_t iterations, double /*objective*/, double /*gap*/, double /*violation*/) {
  return iterations > 20 ? 1 : 0;
}

int32_t minimum_kernel(void* /*context*/, int64_t count, const int64_t* i, const int64_t* j, double* out) {
  for (int64_t at = 0; at < count; ++at) out[at] = static_cast<double>(std::min(i[at], j[at]));
  return 0;
}

void must(bk_error error) {
  if (error != BK_OK) std::abort();
}

}  // namespace

struct Host::State {
  template <class Type>
  Handles<Type>& all() {
    return std::get<Handles<Type>>(handles);
  }

  template <class Type>
  Type** fresh() {
    all<Type>().reserve(4096);  // So that earlier results do not move.
    return &all<Type>().emplace_back(nullptr);
  }

  template <class Type>
  Type* handle() {
    constexpr bool optional = std::is_same_v<Type, bk_options>;
    const int fault = chooser.spoil(optional ? Parameter::optional_handle : Parameter::handle);
    if (fault == 2)
      return optional ? reinterpret_cast<Type*>(all<bk_model>()[0]) : reinterpret_cast<Type*>(all<bk_options>()[0]);
    if (fault == 1) return nullptr;
    Type* chosen = all<Type>()[all<Type>().size() - 1 - chooser.below(all<Type>().size())];
    return chosen == nullptr ? all<Type>()[0] : chosen;
  }

  double real() {
    constexpr std::array values{0.5, 1.0, 0.0, 2.0, -1.0, 3.5, 1e-9, 1e9, -0.25, 1e-100, 1e59, 0.999999, HUGE_VAL};
    return values[chooser.below(values.size())];
  }

  template <class Element>
  Element* array(bool is_input) {
    if (chooser.spoil(Parameter::array) != 0) return nullptr;
    auto elements = std::make_shared<std::vector<Element>>(std::is_same_v<Element, uint8_t> ? 1 << 20 : room);
    arrays.push_back(elements);
    if constexpr (std::is_arithmetic_v<Element>) {
      // A short pattern that repeats, or that depends on i + j in a square of some size and so is symmetric.
      std::vector<Element> pattern(is_input ? 1 + chooser.below(9) : 1);
      for (Element& value : pattern) {
        if (is_input)
          value = std::is_same_v<Element, double>
                      ? static_cast<Element>(std::min(real(), 1e3))
                      : static_cast<Element>(chooser.below(5)) - Element{sizeof(Element) == 4};
      }
      const std::size_t side = is_input ? 1 + chooser.below(largest_size) : 1;
      for (std::size_t at = 0; at < room; ++at) (*elements)[at] = pattern[(at / side + at % side) % pattern.size()];
      if constexpr (std::is_same_v<Element, double>) {
        if (is_input && chooser.below(4) == 3)
          (*elements)[chooser.below(20)] = chooser.below(4) == 0 ? std::nan("") : real();
      }
    } else if constexpr (std::is_same_v<Element, const bk_factor*>) {
      for (std::size_t at = 0; at < largest_size; ++at)
        (*elements)[at] = all<bk_factor>()[chooser.below(all<bk_factor>().size())];
    }
    return elements->data();
  }

  template <class Type, class... Kinds>
  static constexpr bool is_handle(const std::tuple<Handles<Kinds>...>* /*unused*/) {
    return (std::is_same_v<Type, Kinds> || ...);
  }

  template <class Argument>
  Argument make() {
    using Target = std::remove_const_t<std::remove_pointer_t<Argument>>;
    constexpr const decltype(handles)* kinds = nullptr;
    if constexpr (std::is_integral_v<Argument>) {
      const int fault = chooser.spoil(Parameter::integer);
      if (fault != 0) return fault == 1 ? std::numeric_limits<Argument>::max() : std::numeric_limits<Argument>::min();
      return sizeof(Argument) == 4 ? static_cast<Argument>((chooser.below(5) + 2) % 5) - 1
                                   : static_cast<Argument>((chooser.below(largest_size + 1) + 1) % (largest_size + 1));
    } else if constexpr (std::is_same_v<Argument, double>) {
      const int fault = chooser.spoil(Parameter::real);
      return fault == 0 ? real() : std::array{std::nan(""), -HUGE_VAL}[fault - 1];
    } else if constexpr (std::is_same_v<Argument, bk_progress_callback>) {
      return chooser.spoil(Parameter::callback) == 0 ? keep_going : nullptr;
    } else if constexpr (std::is_same_v<Argument, bk_kernel_callback>) {
      return chooser.spoil(Parameter::callback) == 0 ? minimum_kernel : nullptr;
    } else if constexpr (std::is_void_v<Target>) {
      return nullptr;
    } else if constexpr (is_handle<Target>(kinds)) {
      return handle<Target>();
    } else if constexpr (is_handle<std::remove_pointer_t<Target>>(kinds)) {
      return chooser.spoil(Parameter::result) == 0 ? fresh<std::remove_pointer_t<Target>>() : nullptr;
    } else {
      return array<Target>(std::is_const_v<std::remove_pointer_t<Argument>>);
    }
  }

  template <class... Arguments>
  bk_error call(bk_error (*function)(Arguments...)) {
    return std::apply(function, std::tuple<Arguments...>{make<Arguments>()...});
  }

  template <class Type>
  void free_all(void (*release)(Type*)) {
    for (Type* owned : all<Type>()) release(owned);
  }

  Chooser& chooser;
  std::tuple<Handles<bk_clustering>, Handles<bk_constraints>, Handles<bk_correlation>, Handles<bk_factor>,
             Handles<bk_model>, Handles<bk_options>, Handles<bk_solver>, Handles<bk_unfolding>>
      handles{};
  std::vector<std::shared_ptr<void>> arrays{};  // Kept, since a factor may borrow one.
};

Host::Host(Chooser& chooser) : state_(new State{chooser}) {
  State& state = *state_;
  static constexpr std::array points{0.0, 1.0, 2.0, 0.5, -1.0, 3.0, 2.0, 2.0, 0.0, 1.0};
  static constexpr std::array invalid{1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0};
  must(bk_options_create(state.fresh<bk_options>()));
  must(bk_factor_create(points.data(), 5, 2, 2, 1, state.fresh<bk_factor>()));
  const bk_factor* factor = state.all<bk_factor>()[0];
  must(bk_constraints_create(state.fresh<bk_constraints>()));
  must(bk_solver_create(factor, state.all<bk_constraints>()[0], nullptr, state.fresh<bk_solver>()));
  must(bk_factor_model(factor, state.fresh<bk_model>()));
  must(bk_correlation_create(invalid.data(), 3, 3, 3, 1, state.fresh<bk_correlation>()));
  // No call changes these two, and they take a while to make.
  static const auto shared = [factor] {
    std::pair<bk_clustering*, bk_unfolding*> made;
    must(bk_kmeans(factor, 2, 1, nullptr, &made.first));
    must(bk_unfold(factor, 2, 1, nullptr, &made.second));
    return made;
  }();
  *state.fresh<bk_clustering>() = shared.first;
  *state.fresh<bk_unfolding>() = shared.second;
}

Host::~Host() {
  state_->all<bk_clustering>()[0] = nullptr;
  state_->all<bk_unfolding>()[0] = nullptr;
  state_->free_all(bk_factor_free);
  state_->free_all(bk_options_free);
  state_->free_all(bk_constraints_free);
  state_->free_all(bk_solver_free);
  state_->free_all(bk_model_free);
  state_->free_all(bk_clustering_free);
  state_->free_all(bk_correlation_free);
  state_->free_all(bk_unfolding_free);
}

const std::vector<std::string>& Host::functions() {
#define FUNCTION(name) #name,
  static const std::vector<std::string> names{
#include "functions.inc"
  };
#undef FUNCTION
  return names;
}

bk_error Host::call(std::size_t function) {
#define FUNCTION(name) [](State& state) { return state.call(name); },
  static const std::vector<bk_error (*)(State&)> calls{
#include "functions.inc"
  };
#undef FUNCTION
  return calls[function](*state_);
}

}  // namespace testing
