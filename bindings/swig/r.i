// The low layer of the R package. A wrapper takes the C function's inputs and returns its one output, a named list of
// several, or a failure. An array is as long as the last count before it. See bindings/r/src/binding.h.

%module bregkern

%{
#include "binding.h"
%}

%insert("sinitroutine") %{
R_useDynamicSymbols(dll, FALSE);
register_handles(dll);
%}

%typemap(out) bk_error (Call call = begin_call()) "$result = finish_call(&call, $1);"
%exception "start_call(&call); $action"
%noexception bk_last_error;
%noexception bk_version;
%noexception bk_status_name;
%noexception release_handle;

// Inputs

%typemap(in) double "$1 = Rf_asReal($input);"
%typemap(in) int32_t "$1 = Rf_asInteger($input);"
%typemap(in) int64_t "$1 = (int64_t)Rf_asReal($input);"
%typemap(in) int64_t count, int64_t label_count "$1 = call.count = (int64_t)Rf_asReal($input);"
%typemap(in) const double* "$1 = input_array($input, REALSXP, call.count);"
%typemap(in) const double* scales "$1 = input_array($input, REALSXP, call.columns);"
%typemap(in) const int32_t*, const bk_relation* "$1 = input_array($input, INTSXP, call.count);"
%typemap(in) const uint8_t* "$1 = input_array($input, RAWSXP, call.count);"
%typemap(in) const int64_t* "$1 = input_positions($input, call.count);"
%typemap(in) const bk_factor* const* "$1 = ($1_ltype)input_factors(&call, $input);"

%define MATRIX(qualifier, name, prefix)
(qualifier double* name, int64_t prefix##rows, int64_t prefix##columns, int64_t prefix##row_stride,
 int64_t prefix##column_stride)
%enddef

%typemap(in) MATRIX(const, data, ), MATRIX(const, x, x_), MATRIX(const, y, y_) {
  $1 = input_matrix(&call, $input);
  $2 = $5 = call.count;
  $3 = call.columns;
  $4 = 1;
}

%exception bk_factor_borrow "keep_alive(&call, data); start_call(&call); $action"

%typemap(in) (bk_progress_callback callback, void* context), (bk_kernel_callback callback, void* context) {
  $1 = r_$1_type;
  $2 = keep_alive(&call, $input);
}

// Outputs. SWIG puts these first, so they only book a place, which start_call fills once the count is known.

%define OUTPUT(pattern, form)
%typemap(in, numinputs=0) pattern { expect_output(&call, "$1_name", form, NULL, &$1); }
%enddef

OUTPUT(double*, ONE_DOUBLE)
OUTPUT(double* out, DOUBLES)
OUTPUT(int32_t*, ONE_INTEGER)
OUTPUT(bk_kind* out_kinds, INTEGERS)
OUTPUT(int64_t*, POSITIONS)
OUTPUT(int64_t* result, COUNT)
OUTPUT(const char**, TEXT)
%apply double* out { double* out_bounds, double* out_weights, double* out_distances, double* out_eigenvalues };
%apply bk_kind* out_kinds { bk_relation* out_relations };

// An output matrix takes its dimensions as an input.
%typemap(in) MATRIX(, out, ), MATRIX(, out, out_) {
  expect_matrix(&call, "$1_name", $input, &$1);
  $2 = $5 = call.count;
  $3 = call.columns;
  $4 = 1;
}

%typemap(freearg) const double*, const int32_t*, const uint8_t*, const int64_t*, double*, int32_t*, int64_t*,
                  const char** ""

// Handles. Finalizers free them, and R reads the saved bytes from the handle itself.

%define HANDLE(name)
%typemap(in) const bk_##name* { $1 = input_handle(&call, $input, &name##_kind); }
%typemap(in) bk_##name* { $1 = changed_handle(&call, $input, &name##_kind); }
%typemap(in, numinputs=0) bk_##name** { expect_output(&call, "$1_name", NEW_HANDLE, &name##_kind, &$1); }
%ignore bk_##name##_free;
%ignore bk_##name##_save;
%enddef

HANDLE(clustering)
HANDLE(constraints)
HANDLE(correlation)
HANDLE(factor)
HANDLE(model)
HANDLE(options)
HANDLE(solver)
HANDLE(unfolding)

%rename(bk_release) release_handle;
void release_handle(SEXP handle);

%rename("$ignore", %$isenum) "";
%include "bregkern.i"
