#include "support/harness.hpp"

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <utility>
#include <vector>

namespace testing {
namespace {

struct Test {
  std::string name;
  std::function<void()> body;
};

std::vector<Test>& tests() {
  static std::vector<Test> all;
  return all;
}

std::string current_case;

std::string digits(double value) {
  std::ostringstream stream;
  stream.precision(12);
  stream << value;
  return stream.str();
}

void run(void** state) {
  current_case.clear();
  static_cast<Test*>(*state)->body();
}

}  // namespace

bool add_test(const std::string& name, std::function<void()> body, Place place) {
  tests().push_back({std::filesystem::path(place.file).stem().string() + ": " + name, std::move(body)});
  return true;
}

void describe_case(const std::string& description) { current_case = description; }

void expect(bool condition, const std::string& message, Place place) {
  if (condition) return;
  print_error("%s %s\n", message.c_str(), current_case.c_str());
  _fail(place.file, place.line);
}

void expect_near(double actual, double expected, double tolerance, Place place) {
  if (actual == expected || std::abs(actual - expected) <= tolerance) return;
  expect(false, digits(actual) + " is not within " + digits(tolerance) + " of " + digits(expected), place);
}

void expect_at_most(double actual, double limit, Place place) {
  if (!(actual <= limit)) expect(false, digits(actual) + " exceeds " + digits(limit), place);
}

void expect_contains(const std::string& text, const std::string& part, Place place) {
  expect(text.find(part) != std::string::npos, '"' + text + "\" lacks \"" + part + '"', place);
}

std::string data_file(const std::string& name) {
  const char* folder = std::getenv("BREGKERN_DATA");
  if (folder == nullptr) {
    skip();
    return {};
  }
  return std::string(folder) + "/" + name;
}

int64_t threads_in_process() {
  const std::filesystem::directory_iterator tasks("/proc/self/task");
  return std::distance(begin(tasks), end(tasks));
}

}  // namespace testing

// An argument is a pattern, such as "*warm*", that picks the tests to run.
int main(int argc, char** argv) {
  if (argc > 1) cmocka_set_test_filter(argv[1]);
#ifdef __SANITIZE_ADDRESS__
  cmocka_set_skip_filter("*: at_scale_*");  // They would take minutes, and the release build runs them.
#endif
  std::vector<CMUnitTest> units;
  for (auto& test : testing::tests()) units.push_back({test.name.c_str(), testing::run, nullptr, nullptr, &test});
  return _cmocka_run_group_tests(argv[0], units.data(), units.size(), nullptr, nullptr) == 0 ? 0 : 1;
}
