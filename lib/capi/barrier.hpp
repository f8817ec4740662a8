#pragma once

#include <bregkern/common.h>

#include <array>
#include <string_view>

namespace bregkern::capi {

// Text for the caller to read. It is a plain array so that storing it cannot fail and threads need no destructor.
class Message {
 public:
  const char* store(std::string_view message) noexcept;
  const char* c_str() const noexcept { return characters_.data(); }

 private:
  std::array<char, 1024> characters_{};
};

// Records the exception being handled for bk_last_error, and returns its code.
bk_error report_exception() noexcept;

// Every entry point runs inside this, so that no exception reaches the host.
template <class Body>
bk_error guarded(const Body& body) noexcept {
  try {
    body();
    return BK_OK;
  } catch (...) {
    return report_exception();
  }
}

}  // namespace bregkern::capi
