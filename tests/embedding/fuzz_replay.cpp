// Stands in for libFuzzer in an ordinary test run: seeded random bytes, and seeded damage to the given files.

#include <cstdint>
#include <fstream>
#include <iterator>
#include <random>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming, readability-redundant-declaration)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::vector<std::uint8_t> bytes(400);
    for (std::uint8_t& byte : bytes) byte = random() % (round % 4 == 0 ? 256 : 128);
    if (round % 2 == 1 && argc > 1) {
      std::ifstream file(argv[1 + random() % (argc - 1)], std::ios::binary);
      bytes.assign(std::istreambuf_iterator<char>(file), {});
      // A word's first byte is a small count or a code, and its last a number's sign and size.
      for (int changes = 0; changes < 2; ++changes)
        bytes[random() % (bytes.size() / 8) * 8 + random() % 2 * 7] = random() % 128;
    }
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
  }
}
