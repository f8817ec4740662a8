// CMocka, with tests that register themselves and assertions on numbers.
#pragma once

#include <bregkern/bregkern.h>

#include <csetjmp>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

extern "C" {
#include <cmocka.h>
}
#undef fail  // It would clash with the standard streams.

namespace testing {

struct Place {
  const char* file;
  int line;
};
#define HERE_BY_DEFAULT \
  { __builtin_FILE(), __builtin_LINE() }

// Its full name is "file: name".
bool add_test(const std::string& name, std::function<void()> body, Place place = HERE_BY_DEFAULT);

void expect(bool condition, const std::string& message, Place place = HERE_BY_DEFAULT);
void expect_near(double actual, double expected, double tolerance, Place place = HERE_BY_DEFAULT);
void expect_at_most(double actual, double limit, Place place = HERE_BY_DEFAULT);
void expect_contains(const std::string& text, const std::string& part, Place place = HERE_BY_DEFAULT);

// Printed with any failure, to say which of a loop's cases it was.
void describe_case(const std::string& description);

// A file in the folder that BREGKERN_DATA names. Skips the test if that is not set.
std::string data_file(const std::string& name);

int64_t threads_in_process();

}  // namespace testing

#define TEST(name)                                                 \
  static void name();                                              \
  static const bool name##_added = testing::add_test(#name, name); \
  static void name()
