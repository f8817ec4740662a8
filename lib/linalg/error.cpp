#include "linalg/error.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace bregkern {

void append(std::string& message, std::string_view part) { message += part; }

void append(std::string& message, double part) {
  if (std::isnan(part)) {
    message += "NaN";
    return;
  }
  std::array<char, 32> digits{};
  char* first = digits.data();
  message.append(first, std::to_chars(first, first + digits.size(), part, std::chars_format::general, 6).ptr);
}

thread_local std::int64_t Position::first = 0;

void append(std::string& message, Position part) {
  append(message, part.index + (part.index < INT64_MAX ? Position::first : 0));
}

}  // namespace bregkern
