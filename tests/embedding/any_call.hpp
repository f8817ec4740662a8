// Calls any function of the C API with arguments of the right types, whose values someone else chooses.
#pragma once

#include <bregkern/bregkern.h>

#include <memory>
#include <string>
#include <vector>

namespace testing {

enum class Parameter { handle, optional_handle, result, array, integer, real, callback };

class Chooser {
 public:
  virtual ~Chooser() = default;
  // Asked for each argument in turn: 0 for an ordinary value, and 1 or 2 for two kinds of bad one.
  virtual int spoil(Parameter parameter) = 0;
  // Picks among ordinary values.
  virtual unsigned below(unsigned count) = 0;
};

// Holds a few handles of every kind, which calls use and add to.
class Host {
 public:
  explicit Host(Chooser& chooser);
  ~Host();

  static const std::vector<std::string>& functions();
  bk_error call(std::size_t function);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace testing
