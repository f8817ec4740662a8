#include "table.h"

#include <csv.h>
#include <errno.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "example.h"

typedef struct {
  const char* path;
  long line;
  long first_line; /* The one that fixed the number of columns. */
  char** fields;   /* Of the record being read. */
  int64_t field_count;
  char** class_names;
  int64_t capacity;
  Table table;
} Reader;

static bool parse_number(const char* field, double* number) {
  char* end = NULL;
  *number = strtod(field, &end);
  return end != field && *end == '\0' && isfinite(*number);
}

static bool is_missing(const char* field) { return !*field || !strcmp(field, "NA") || !strcmp(field, "?"); }

/* Classes "3" and "3.0" are one. */
static bool same_class(const char* one, const char* other) {
  double first = 0;
  double second = 0;
  return !strcmp(one, other) || (parse_number(one, &first) && parse_number(other, &second) && first == second);
}

static int64_t class_number(Reader* reader, const char* name) {
  if (is_missing(name)) return -1;
  Table* table = &reader->table;
  for (int64_t known = 0; known < table->classes; ++known) {
    if (same_class(reader->class_names[known], name)) return known;
  }
  if (table->classes == 1000) {
    fail("%s, line %ld: the last column has over 1000 values, so it is hardly a class", reader->path, reader->line);
  }
  reader->class_names = resize(reader->class_names, table->classes + 1, sizeof(char*));
  reader->class_names[table->classes] = strdup(name);
  return table->classes++;
}

/* A header has no number above the data, or else numbers those columns 0, 1, 2 and so on. */
static bool is_header(const Reader* reader) {
  int64_t numbers = 0;
  int64_t own_positions = 0;
  for (int64_t column = 0; column < reader->field_count; ++column) {
    double number = 0;
    if (!parse_number(reader->fields[column], &number)) continue;
    numbers += column + 1 < reader->field_count;
    own_positions += number == (double)column;
  }
  return numbers == 0 || (own_positions == reader->field_count && own_positions > 3);
}

static void add_row(Reader* reader) {
  Table* table = &reader->table;
  if (reader->field_count != table->columns + 1) {
    fail("%s, line %ld: %ld fields, but line %ld has %ld", reader->path, reader->line, (long)reader->field_count,
         reader->first_line, (long)table->columns + 1);
  }
  if (table->rows == reader->capacity) {
    reader->capacity = 2 * reader->capacity + 16;
    table->values = resize(table->values, reader->capacity * table->columns, sizeof(double));
    table->labels = resize(table->labels, reader->capacity, sizeof(int64_t));
  }
  for (int64_t column = 0; column < table->columns; ++column) {
    const char* field = reader->fields[column];
    if (!parse_number(field, &table->values[table->rows * table->columns + column])) {
      fail("%s, line %ld, column %ld: \"%s\" is not a number%s", reader->path, reader->line, (long)column + 1, field,
           strchr(field, ',') ? " (use a decimal point, and no thousands separator)" : "");
    }
  }
  table->labels[table->rows++] = class_number(reader, reader->fields[table->columns]);
}

static void count_columns(Reader* reader) {
  reader->first_line = reader->line;
  reader->table.columns = reader->field_count - 1;
  if (reader->field_count < 2) {
    fail("%s, line %ld: one field, but each line needs numbers and then a class", reader->path, reader->line);
  }
  if (!*reader->fields[0]) {
    fail("%s, line %ld: the first column is empty; if it holds row names, remove it", reader->path, reader->line);
  }
}

/* Spreadsheets end lines with separators when an unused column was ever touched. */
static void drop_empty_fields_after(Reader* reader, int64_t kept) {
  while (reader->field_count > kept && !*reader->fields[reader->field_count - 1]) {
    free(reader->fields[--reader->field_count]);
  }
}

static void on_field(void* text, size_t length, void* context) {
  Reader* reader = context;
  reader->fields = resize(reader->fields, reader->field_count + 1, sizeof(char*));
  reader->fields[reader->field_count++] = strndup(text == NULL ? "" : text, length);
}

static void on_record(int terminator, void* context) {
  (void)terminator;
  Reader* reader = context;
  bool blank = true;
  for (int64_t column = 0; column < reader->field_count; ++column) blank = blank && !*reader->fields[column];
  const bool first = !blank && reader->first_line == 0;
  const bool header = first && is_header(reader);
  if (header) drop_empty_fields_after(reader, 1);
  if (first) count_columns(reader);
  drop_empty_fields_after(reader, reader->table.columns + 1);
  if (!blank && !header) add_row(reader);
  while (reader->field_count > 0) free(reader->fields[--reader->field_count]);
}

static unsigned char separator_in(const char* line) {
  if (strchr(line, '\t')) return '\t';
  return strchr(line, ';') ? ';' : ',';
}

Table read_table(const char* path) {
  FILE* file = fopen(path, "rb");
  if (file == NULL) fail("%s: %s", path, strerror(errno));
  Reader reader = {.path = path};
  struct csv_parser parser;
  csv_init(&parser, 0);
  char* line = NULL;
  size_t room = 0;
  for (ssize_t length = 0; (length = getline(&line, &room, file)) > 0;) {
    const size_t mark = ++reader.line == 1 && !strncmp(line, "\xEF\xBB\xBF", 3) ? 3 : 0;
    if (memchr(line, 0, (size_t)length)) fail("%s, line %ld: not plain text; save it as UTF-8 CSV", path, reader.line);
    if (reader.first_line == 0) csv_set_delim(&parser, separator_in(line));
    csv_parse(&parser, line + mark, (size_t)length - mark, on_field, on_record, &reader);
  }
  if (ferror(file) || csv_error(&parser) != CSV_SUCCESS) fail("%s: %s", path, strerror(errno));
  csv_fini(&parser, on_field, on_record, &reader);
  if (reader.table.rows == 0) fail("%s: no rows of data", path);
  if (reader.table.classes == 0) fail("%s: the last column names no class; does each line end in a separator?", path);

  for (int64_t known = 0; known < reader.table.classes; ++known) free(reader.class_names[known]);
  free(reader.class_names);
  free(reader.fields);
  free(line);
  csv_free(&parser);
  fclose(file);
  return reader.table;
}

void free_table(Table* table) {
  free(table->values);
  free(table->labels);
}
