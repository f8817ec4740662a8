/* Reads a table of numbers whose last column is a class. */
#ifndef TABLE_H
#define TABLE_H

#include <stdint.h>

typedef struct {
  int64_t rows;
  int64_t columns; /* Without the class. */
  int64_t classes;
  double* values;  /* Row by row. */
  int64_t* labels; /* From 0; -1 where the class is empty, "NA" or "?". */
} Table;

/* Fields are separated by commas, semicolons or tabs. The first line may be a header. */
Table read_table(const char* path);
void free_table(Table* table);

#endif
