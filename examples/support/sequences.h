/* Simulated protein sequences, and a kernel on strings. */
#ifndef SEQUENCES_H
#define SEQUENCES_H

#include <stdint.h>

enum { SEQUENCE_LENGTH = 120, FAMILIES = 3 };

typedef struct {
  char letters[SEQUENCE_LENGTH];
} Sequence;

/* Sequence number n belongs to family n % FAMILIES, and has that share of its ancestor's letters changed. */
Sequence* simulate_sequences(int64_t count, double mutation);

/* The spectrum kernel: how many pairs of places hold the same three letters. */
double shared_triples(const Sequence* first, const Sequence* second);

#endif
