#include "model/archive.hpp"

#include <array>
#include <cstring>

#include "model/limits.hpp"

#ifdef __BYTE_ORDER__
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are saved as they lie in memory");
#endif

namespace bregkern {
namespace {

constexpr std::int64_t format_version = 1;
constexpr std::string_view magic = "BREGKERN";
constexpr Index header_bytes = 24;

std::uint64_t word_at(const std::uint8_t* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// Each step is invertible, so a change in any one word always changes the sum.
std::uint64_t checksum(const std::uint8_t* bytes, Index size) {
  auto sum = static_cast<std::uint64_t>(size);
  for (Index at = 0; at < size; at += 8) {
    sum = (sum ^ word_at(bytes + at)) * 0x9e3779b97f4a7c15U;
    sum ^= sum >> 32U;
  }
  return sum;
}

const char* name_of(std::uint64_t content) {
  constexpr std::array names{"something unknown", "a factor", "constraints", "a model", "a solver"};
  return names[content < names.size() ? content : 0];
}

}  // namespace

Writer::Writer(Content content, std::uint8_t* destination) : destination_(destination) {
  words(magic.data(), 1);
  integer(format_version);
  integer(static_cast<std::int64_t>(content));
}

void Writer::matrix(const Matrix& values) {
  integer(values.rows());
  integer(values.cols());
  words(values.data(), values.size());
}

void Writer::words(const void* source, Index count) {
  if (destination_ != nullptr && count > 0) std::memcpy(destination_ + size_, source, 8 * count);
  size_ += 8 * count;
}

Index Writer::finish() {
  const std::uint64_t sum = only_counts() ? 0 : checksum(destination_, size_);
  words(&sum, 1);
  return size_;
}

Reader::Reader(Content content, const std::uint8_t* bytes, Index size) {
  require<BadBytes>(size >= header_bytes + 8 && std::memcmp(bytes, magic.data(), magic.size()) == 0,
                    "the bytes were not saved by bregkern, or are cut short");
  const std::uint64_t version = word_at(bytes + 8);
  require<BadBytes>(version == format_version, "the bytes have format version ", version,
                    ", but this bregkern reads up to version ", format_version,
                    ": they are damaged, or need a newer one");
  require<BadBytes>(size % 8 == 0 && checksum(bytes, size - 8) == word_at(bytes + size - 8),
                    "the bytes are damaged or cut short: their checksum is wrong");
  const auto wanted = static_cast<std::uint64_t>(content);
  require<BadBytes>(word_at(bytes + 16) == wanted, "the bytes hold ", name_of(word_at(bytes + 16)), ", not ",
                    name_of(wanted));
  next_ = bytes + header_bytes;
  end_ = bytes + size - 8;
}

std::int64_t Reader::integer(std::int64_t least, std::int64_t most) {
  std::int64_t value = 0;
  words(&value, 1);
  expect(value >= least && value <= most, "a size or a code is out of range");
  return value;
}

double Reader::real() {
  double value = 0;
  words(&value, 1);
  return value;
}

Matrix Reader::matrix(Index rows, Index columns) {
  const Index height = rows < 0 ? integer(0, max_count) : integer(rows, rows);
  const Index width = columns < 0 ? integer(0, max_count) : integer(columns, columns);
  expect(height * width <= words_left(), "a matrix is cut short");
  Matrix values(height, width);
  words(values.data(), values.size());
  expect(values.size() == 0 || values.allFinite(), "a matrix is not finite");
  return values;
}

void Reader::words(void* destination, Index count) {
  expect(count <= words_left(), "the content is cut short");
  if (count > 0) std::memcpy(destination, next_, 8 * count);
  next_ += 8 * count;
}

void Reader::expect(bool condition, const char* what) const {
  require<BadBytes>(condition, "the bytes are not valid: ", what);
}

}  // namespace bregkern
