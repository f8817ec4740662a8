#pragma once

#include <cstdint>

#include "linalg/error.hpp"
#include "linalg/matrix.hpp"

// The saved format, which docs/format.md describes: a header, 8-byte little-endian words, and a checksum.

namespace bregkern {

enum class Content : std::int64_t { factor = 1, constraints = 2, model = 3, solver = 4 };

class Writer {
 public:
  // With a null destination it only counts.
  Writer(Content content, std::uint8_t* destination);

  bool only_counts() const { return destination_ == nullptr; }
  void integer(std::int64_t value) { words(&value, 1); }
  void real(double value) { words(&value, 1); }
  void matrix(const Matrix& values);
  void words(const void* source, Index count);
  // Returns the number of bytes.
  Index finish();

 private:
  std::uint8_t* destination_;
  Index size_ = 0;
};

// Trusts nothing that it reads: a right checksum shows only that the bytes were not damaged by accident.
class Reader {
 public:
  Reader(Content content, const std::uint8_t* bytes, Index size);

  std::int64_t integer(std::int64_t least, std::int64_t most);
  // A number of items that follow, each of at least that many words.
  Index count(Index words_each) { return integer(0, words_left() / words_each); }
  double real();
  // Of finite numbers. A negative size accepts any.
  Matrix matrix(Index rows, Index columns);
  void words(void* destination, Index count);
  void expect(bool condition, const char* what) const;
  void finish() const { expect(words_left() == 0, "there is more than the content"); }

  Index words_left() const { return (end_ - next_) / 8; }

 private:
  const std::uint8_t* next_;
  const std::uint8_t* end_;
};

}  // namespace bregkern
