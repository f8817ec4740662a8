#include "capi/barrier.hpp"

#include <new>

#include "linalg/error.hpp"

namespace bregkern::capi {
namespace {

thread_local Message last_error;

bk_error failure(bk_error code, const char* message) {
  last_error.store(message);
  return code;
}

}  // namespace

const char* Message::store(std::string_view message) noexcept {
  characters_[message.copy(characters_.data(), characters_.size() - 1)] = '\0';
  return c_str();
}

bk_error report_exception() noexcept {
  try {
    throw;
  } catch (const InvalidArgument& error) {
    return failure(BK_ERROR_INVALID_ARGUMENT, error.what());
  } catch (const TooLarge& error) {
    return failure(BK_ERROR_TOO_LARGE, error.what());
  } catch (const BadBytes& error) {
    return failure(BK_ERROR_BAD_BYTES, error.what());
  } catch (const CallbackFailed& error) {
    return failure(BK_ERROR_CALLBACK, error.what());
  } catch (const std::bad_alloc&) {
    return failure(BK_ERROR_OUT_OF_MEMORY, "there is not enough memory for this call");
  } catch (const std::exception& error) {
    return failure(BK_ERROR_INTERNAL, error.what());
  } catch (...) {
    return failure(BK_ERROR_INTERNAL, "a callback threw an exception");
  }
}

}  // namespace bregkern::capi

const char* bk_last_error() { return bregkern::capi::last_error.c_str(); }

bk_error bk_count_messages_from(int64_t first) {
  return bregkern::capi::guarded([&] {
    bregkern::require(first == 0 || first == 1, "first is ", first, ", but it must be 0 or 1");
    bregkern::Position::first = first;
  });
}

const char* bk_version() { return BREGKERN_VERSION; }
