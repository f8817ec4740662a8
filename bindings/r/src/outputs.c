// C results as R values. The library writes straight into R's vectors wherever the types agree.

#include <limits.h>
#include <string.h>

#include "binding.h"

void expect_output(Call* call, const char* name, Form form, const Kind* kind, void* argument) {
  call->outputs[call->output_count++] =
      (Output){.name = name, .form = form, .kind = kind, .argument = argument, .value = R_NilValue};
}

void expect_matrix(Call* call, const char* name, SEXP dimensions, void* argument) {
  const int* size = input_array(dimensions, INTSXP, 2);
  call->count = size[0];
  call->columns = size[1];
  expect_output(call, name, MATRIX, NULL, argument);
}

// Returns where the library is to write.
static void* make_room(const Call* call, Output* output) {
  switch (output->form) {
    case ONE_DOUBLE:
    case DOUBLES:
      return REAL(output->value = Rf_allocVector(REALSXP, output->form == DOUBLES ? call->count : 1));
    case MATRIX:
      return REAL(output->value = Rf_allocMatrix(REALSXP, (int)call->count, (int)call->columns));
    case ONE_INTEGER:
    case INTEGERS:
      return INTEGER(output->value = Rf_allocVector(INTSXP, output->form == INTEGERS ? call->count : 1));
    case POSITIONS:
      return output->written.positions = (int64_t*)R_alloc(call->count, sizeof(int64_t));
    case NEW_HANDLE:
      output->value = new_handle(output->kind);
      return &output->written;
    default:
      return &output->written;
  }
}

void make_room_for_outputs(Call* call) {
  for (int at = 0; at < call->output_count; ++at) {
    Output* output = &call->outputs[at];
    void* room = make_room(call, output);
    protect_in(call, output->value);
    memcpy(output->argument, &room, sizeof room);
  }
}

void adopt_new_handles(const Call* call) {
  for (int at = 0; at < call->output_count; ++at) {
    const Output* output = &call->outputs[at];
    if (output->form != NEW_HANDLE) continue;
    SEXP owner = owner_of(output->value, output->kind);
    R_SetExternalPtrAddr(owner, output->written.pointer);
    R_SetExternalPtrProtected(owner, call->borrowed);
  }
}

void count_from_one(const int64_t* from_zero, SEXP vector) {
  int* from_one = INTEGER(vector);
  const R_xlen_t count = XLENGTH(vector);
  for (R_xlen_t at = 0; at < count; ++at) from_one[at] = (int)from_zero[at] + 1;
}

static SEXP value_of(Call* call, const Output* output) {
  if (output->form == TEXT) return Rf_mkString(output->written.text);
  if (output->form == COUNT) {
    const int64_t count = output->written.count;
    return count <= INT_MAX ? Rf_ScalarInteger((int)count) : Rf_ScalarReal((double)count);
  }
  if (output->form != POSITIONS) return output->value;
  SEXP positions = protect_in(call, Rf_allocVector(INTSXP, call->count));
  count_from_one(output->written.positions, positions);
  return positions;
}

SEXP collect_outputs(Call* call) {
  if (call->output_count == 1) return value_of(call, &call->outputs[0]);
  const char* names[MOST_OUTPUTS + 1];
  for (int at = 0; at < call->output_count; ++at) names[at] = call->outputs[at].name;
  names[call->output_count] = "";
  SEXP outputs = protect_in(call, Rf_mkNamed(VECSXP, names));
  for (int at = 0; at < call->output_count; ++at) SET_VECTOR_ELT(outputs, at, value_of(call, &call->outputs[at]));
  return outputs;
}
