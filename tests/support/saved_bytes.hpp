#pragma once

#include <vector>

#include "support/calls.hpp"

namespace testing {

using Bytes = std::vector<std::uint8_t>;

template <class Handle, class Given>
Bytes save(bk_error (*saver)(const Handle*, int64_t, uint8_t*, int64_t*), const Given& handle) {
  std::int64_t size = 0;
  ok(saver(handle, 0, nullptr, &size));
  Bytes bytes(size);
  ok(saver(handle, size, bytes.data(), &size));
  return bytes;
}

template <class Owner, class Handle>
Owner load(bk_error (*loader)(int64_t, const uint8_t*, Handle**), const Bytes& bytes) {
  Owner handle;
  ok(loader(static_cast<int64_t>(bytes.size()), bytes.data(), handle.out()));
  return handle;
}

}  // namespace testing
