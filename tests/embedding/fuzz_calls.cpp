// Sequences of calls. None may crash, leak, or end in an internal error.

#include <cstdio>
#include <cstdlib>

#include "any_call.hpp"

namespace {

struct FromBytes : testing::Chooser {
  FromBytes(const uint8_t* data, std::size_t size) : next(data), end(data + size) {}

  int spoil(testing::Parameter /*parameter*/) override {
    return spoiling ? std::max(0, static_cast<int>(below(8)) - 5) : 0;
  }
  unsigned below(unsigned count) override { return next == end ? 0 : *next++ % count; }

  const uint8_t* next;
  const uint8_t* end;
  bool spoiling = false;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {  // NOLINT(readability-identifier-naming)
  FromBytes bytes(data, size);
  testing::Host host(bytes);
  for (int calls = 0; calls < 24 && bytes.next != bytes.end; ++calls) {
    const unsigned choice = bytes.below(256);
    const std::size_t function = choice % testing::Host::functions().size();
    bytes.spoiling = choice >= 240;
    if (host.call(function) != BK_ERROR_INTERNAL) continue;
    std::fprintf(stderr, "%s: %s\n", testing::Host::functions()[function].c_str(), bk_last_error());
    std::abort();
  }
  return 0;
}
