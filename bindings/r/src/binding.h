// What the SWIG wrappers (bindings/swig/r.i) call to move values between R and the C API.
// An R error is a long jump, so none may be raised while the library is running or while it alone knows of a handle.
#ifndef BREGKERN_R_BINDING_H
#define BREGKERN_R_BINDING_H

#define R_NO_REMAP
#include <R_ext/Memory.h>
#include <R_ext/Rdynload.h>
#include <Rinternals.h>
#include <bregkern/bregkern.h>

// handles.c

// A type of handle. `save` and `load` are NULL for those that never outlive the R function that made them.
typedef struct {
  void (*free)(void* pointer);
  bk_error (*save)(const void* pointer, int64_t capacity, uint8_t* out, int64_t* result);
  bk_error (*load)(int64_t count, const uint8_t* bytes, void** result);
} Kind;

extern const Kind clustering_kind, constraints_kind, correlation_kind, factor_kind, model_kind, options_kind,
    solver_kind, unfolding_kind;

void register_handles(DllInfo* dll);
SEXP new_handle(const Kind* kind);
// The external pointer that owns the C handle, or R's NULL if `handle` is none of this kind.
SEXP owner_of(SEXP handle, const Kind* kind);
SEXP load_handle(SEXP bytes, const Kind* kind);
void forget_bytes(SEXP handle);
void release_handle(SEXP handle);

// call.c

enum { MOST_OUTPUTS = 8 };

typedef enum { ONE_DOUBLE, DOUBLES, MATRIX, ONE_INTEGER, INTEGERS, POSITIONS, COUNT, TEXT, NEW_HANDLE } Form;

typedef struct {
  const char* name;
  Form form;
  const Kind* kind;  // Of a new handle.
  void* argument;    // The address of the wrapper's pointer variable.
  SEXP value;
  union {
    int64_t* positions;
    int64_t count;
    const char* text;
    void* pointer;
  } written;
} Output;

// One call of the C API.
typedef struct Call {
  int64_t count;  // The last count, or the rows of the last matrix.
  int64_t columns;
  SEXP protected;     // Holds every R value below.
  SEXP borrowed;      // What the library may go on pointing to: each handle made or changed here keeps it alive.
  SEXP changed;       // The owner of the handle passed without const.
  SEXP loaded;        // Handles loaded from bytes for this call alone.
  SEXP continuation;  // Where a callback's error or interrupt was going, if one jumped.
  int jumped;
  Output outputs[MOST_OUTPUTS];
  int output_count;
  double next_report_iteration;
  double next_report_time;
  struct Call* caller;
} Call;

Call begin_call(void);
void start_call(Call* call);
SEXP finish_call(Call* call, bk_error code);
SEXP protect_in(Call* call, SEXP value);
SEXP keep_alive(Call* call, SEXP value);

// inputs.c

// R's NULL gives NULL.
void* input_array(SEXP vector, SEXPTYPE type, int64_t count);
// Row numbers or class codes, from 1 in R and from 0 in C. NA becomes -1.
int64_t* input_positions(SEXP vector, int64_t count);
double* input_matrix(Call* call, SEXP matrix);
void* input_handle(Call* call, SEXP handle, const Kind* kind);
void* changed_handle(Call* call, SEXP handle, const Kind* kind);
const bk_factor** input_factors(Call* call, SEXP handles);

// outputs.c

void expect_output(Call* call, const char* name, Form form, const Kind* kind, void* argument);
void expect_matrix(Call* call, const char* name, SEXP dimensions, void* argument);
void make_room_for_outputs(Call* call);
// Raises no error, so that a finalizer frees each new handle whatever happens afterwards.
void adopt_new_handles(const Call* call);
SEXP collect_outputs(Call* call);
void count_from_one(const int64_t* from_zero, SEXP vector);

// callbacks.c

// Makes `call` the one that callbacks belong to, and returns the one before.
Call* enter(Call* call);
// The context of each is an R function.
int32_t r_bk_progress_callback(void* context, int64_t iterations, double objective, double gap, double violation);
int32_t r_bk_kernel_callback(void* context, int64_t count, const int64_t* i, const int64_t* j, double* out);

#endif
