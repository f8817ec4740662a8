#include "sequences.h"

#include <string.h>

#include "example.h"

static char random_letter(void) { return "ACDEFGHIKLMNPQRSTVWY"[random_below(20)]; }

Sequence* simulate_sequences(int64_t count, double mutation) {
  Sequence ancestors[FAMILIES];
  for (int family = 0; family < FAMILIES; ++family) {
    for (int at = 0; at < SEQUENCE_LENGTH; ++at) ancestors[family].letters[at] = random_letter();
  }
  Sequence* sequences = resize(NULL, count, sizeof *sequences);
  for (int64_t number = 0; number < count; ++number) {
    sequences[number] = ancestors[number % FAMILIES];
    for (int at = 0; at < SEQUENCE_LENGTH; ++at) {
      if ((double)random_below(1000) < 1000 * mutation) sequences[number].letters[at] = random_letter();
    }
  }
  return sequences;
}

double shared_triples(const Sequence* first, const Sequence* second) {
  int shared = 0;
  for (int here = 0; here + 3 <= SEQUENCE_LENGTH; ++here) {
    for (int there = 0; there + 3 <= SEQUENCE_LENGTH; ++there) {
      shared += memcmp(first->letters + here, second->letters + there, 3) == 0;
    }
  }
  return shared;
}
