// Null, wrong-type and overflowing arguments, in every position of every function.

#include <optional>

#include "any_call.hpp"
#include "support/harness.hpp"

using namespace testing;

namespace {

// Spoils one argument, and gives all others their first ordinary value.
struct OneFault : Chooser {
  int spoil(Parameter parameter) override {
    if (position-- != 0) return 0;
    spoiled = parameter;
    return fault;
  }
  unsigned below(unsigned /*count*/) override { return 0; }

  int position = 0;
  int fault = 0;
  std::optional<Parameter> spoiled;
};

// The functions in which some number may take any value, or a factor may be null.
bool allows(const std::string& function, Parameter parameter) {
  const auto is_any_of = [&](std::initializer_list<const char*> endings) {
    return std::any_of(endings.begin(), endings.end(),
                       [&](const char* ending) { return function.find(ending) != std::string::npos; });
  };
  if (parameter == Parameter::handle) return is_any_of({"bk_neighbors", "bk_classify"});
  return parameter != Parameter::real && parameter != Parameter::result;
}

}  // namespace

TEST(no_bad_argument_crashes_and_each_refusal_has_a_reason) {
  assert_true(Host::functions().size() > 100);
  for (std::size_t function = 0; function < Host::functions().size(); ++function) {
    const std::string& name = Host::functions()[function];
    for (const int fault : {1, 2}) {
      for (int position = 0;; ++position) {
        describe_case(name + ", argument " + std::to_string(position) + ", fault " + std::to_string(fault));
        OneFault chooser;
        chooser.position = position;
        chooser.fault = fault;
        const bk_error error = Host(chooser).call(function);
        if (!chooser.spoiled) break;
        const bool wrong_type =
            fault == 2 && (chooser.spoiled == Parameter::handle || chooser.spoiled == Parameter::optional_handle);
        expect(error != BK_OK || (allows(name, *chooser.spoiled) && !wrong_type), "it was accepted");
        expect(error != BK_ERROR_INTERNAL && error != BK_ERROR_OUT_OF_MEMORY, bk_last_error());
      }
    }
  }
}
