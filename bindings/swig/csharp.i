// The low layer of the .NET binding: the internal class Native, whose methods take spans, views and safe handles,
// and throw where the C function returns an error. The types named here are in bindings/csharp/BregKern.

%module Native

%pragma(csharp) moduleclassmodifiers = "internal static unsafe class"
%pragma(csharp) imclassclassmodifiers = "internal static unsafe class"
%pragma(csharp) moduleimports = "#nullable enable annotations"
%pragma(csharp) imclasscode = "  static NativePINVOKE() => Loader.Register();"
%csconst(1);

// A parameter that reaches C as it is. MANAGED is what Native takes, and IMPORTED is what P/Invoke takes.
%define PARAMETER(PATTERN, MANAGED, IMPORTED)
%typemap(ctype) PATTERN "$1_ltype"
%typemap(in) PATTERN "$1 = $input;"
%typemap(cstype) PATTERN "MANAGED"
%typemap(imtype) PATTERN "IMPORTED"
%typemap(csin) PATTERN "$csinput"
%enddef

%define RESULT(PATTERN, MANAGED)
PARAMETER(PATTERN, out MANAGED, out MANAGED)
%typemap(csin) PATTERN "out $csinput"
%enddef

// Pinned for the call, never copied. An empty span is NULL.
%define SPAN(PATTERN, KIND, ELEMENT)
PARAMETER(PATTERN, KIND<ELEMENT>, ELEMENT*)
%typemap(csin, pre="    fixed (ELEMENT* $csinput_pinned = $csinput) {", terminator="    }") PATTERN "$csinput_pinned"
%enddef

%define NUMBER(TYPE, MANAGED)
PARAMETER(TYPE, MANAGED, MANAGED)
SPAN(const TYPE*, ReadOnlySpan, MANAGED)
SPAN(TYPE*, Span, MANAGED)
RESULT(TYPE* result, MANAGED)
%enddef

NUMBER(uint8_t, byte)
NUMBER(int32_t, int)
NUMBER(int64_t, long)
NUMBER(double, double)
NUMBER(bk_divergence, Divergence)
NUMBER(bk_kind, ConstraintKind)
NUMBER(bk_method, SolveMethod)
NUMBER(bk_relation, Relation)
NUMBER(bk_status, SolveStatus)
RESULT(bk_status* status, SolveStatus)
RESULT(double* distance, double)
RESULT(double* out_accuracy, double)
RESULT(double* out_trace, double)
RESULT(const char** result, nint)
SPAN(const bk_factor* const* factors, ReadOnlySpan, nint)

PARAMETER(void* context, nint, nint)
PARAMETER(bk_progress_callback, %arg(delegate* unmanaged<nint, long, double, double, double, int>), void*)
PARAMETER(bk_kernel_callback, %arg(delegate* unmanaged<nint, long, long*, long*, double*, int>), void*)

// The five parameters of a matrix are one MatrixView.
%{
#include <stdint.h>
typedef struct {
  double* data;
  int64_t rows, columns, row_stride, column_stride;
} pinned_matrix;
%}

%define MATRIX(DATA, PREFIX...)
#define PARTS (DATA, int64_t PREFIX##rows, int64_t PREFIX##columns, \
               int64_t PREFIX##row_stride, int64_t PREFIX##column_stride)
%typemap(ctype) PARTS "pinned_matrix"
%typemap(in) PARTS {
  $1 = $input.data;
  $2 = $input.rows;
  $3 = $input.columns;
  $4 = $input.row_stride;
  $5 = $input.column_stride;
}
%typemap(cstype) PARTS "MatrixView"
%typemap(imtype) PARTS "PinnedMatrix"
%typemap(csin, pre="    fixed (double* $csinput_pinned = $csinput.Values) {", terminator="    }") PARTS
  "new PinnedMatrix($csinput_pinned, $csinput)"
#undef PARTS
%enddef

MATRIX(const double* data)
MATRIX(const double* x, x_)
MATRIX(const double* y, y_)
MATRIX(double* out)
MATRIX(double* out, out_)

// P/Invoke keeps a SafeHandle alive during a call and rejects a disposed one. By the time a handle is freed only its
// address is left, so the _free function is declared here first, with a parameter of its own.
%define HANDLE(TYPE, MANAGED)
PARAMETER(TYPE*, MANAGED, MANAGED)
RESULT(TYPE**, MANAGED)
PARAMETER(TYPE* address, nint, nint)
void TYPE##_free(TYPE* address);
%enddef

// A handle that can change serves one thread at a time.
%define LOCKED_HANDLE(TYPE, MANAGED)
HANDLE(TYPE, MANAGED)
%typemap(csin, pre="    lock ($csinput) {", terminator="    }") TYPE* "$csinput"
%enddef

HANDLE(bk_clustering, ClusteringHandle)
HANDLE(bk_factor, FactorHandle)
HANDLE(bk_model, ModelHandle)
HANDLE(bk_options, OptionsHandle)
HANDLE(bk_unfolding, UnfoldingHandle)
LOCKED_HANDLE(bk_constraints, ConstraintsHandle)
LOCKED_HANDLE(bk_correlation, CorrelationHandle)
LOCKED_HANDLE(bk_solver, SolverHandle)

PARAMETER(const bk_options* options, KernelOptions?, OptionsHandle)
%typemap(csin, pre="    using var $csinput_handle = OptionsHandle.Of($csinput);") const bk_options* options
  "$csinput_handle"

%typemap(ctype) bk_error "bk_error"
%typemap(imtype) bk_error "int"
%typemap(cstype) bk_error "void"
%typemap(out) bk_error "$result = $1;"
%typemap(csout) bk_error {
    Errors.Check($imcall);
  }

%typemap(ctype) const char* "const char*"
%typemap(imtype) const char* "nint"
%typemap(out) const char* "$result = $1;"
%typemap(csout) const char* {
    return Marshal.PtrToStringUTF8($imcall);
  }

// Cancelling must not wait for the lock that the solve holds.
typedef int32_t bk_error;
PARAMETER(bk_solver* running, SolverHandle, SolverHandle)
bk_error bk_solver_cancel(bk_solver* running);

// These options are the solver's own, changed in place, and not made from KernelOptions.
bk_error bk_solver_set_options(bk_solver* solver, const bk_options* changed);

%include "bregkern.i"
