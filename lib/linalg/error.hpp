#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace bregkern {

// The caller broke a rule.
struct InvalidArgument : std::runtime_error {
  using runtime_error::runtime_error;
};

// The job is past a documented size limit.
struct TooLarge : std::runtime_error {
  using runtime_error::runtime_error;
};

// Saved bytes cannot be loaded.
struct BadBytes : std::runtime_error {
  using runtime_error::runtime_error;
};

// The caller's own function gave up, or cancelled a call that has no partial result.
struct CallbackFailed : std::runtime_error {
  using runtime_error::runtime_error;
};

// A row, column or element number in a message.
struct Position {
  static thread_local std::int64_t first;  // What this thread calls position 0.
  std::int64_t index;
};

void append(std::string& message, std::string_view part);
void append(std::string& message, double part);
void append(std::string& message, Position part);

template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
void append(std::string& message, Integer part) {
  message += std::to_string(part);
}

template <class... Parts>
std::string text(const Parts&... parts) {
  std::string message;
  (append(message, parts), ...);
  return message;
}

// Messages read "<argument> is <value>, but <rule>".
template <class Failure = InvalidArgument, class... Parts>
void require(bool condition, const Parts&... parts) {
  if (!condition) throw Failure(text(parts...));
}

}  // namespace bregkern
