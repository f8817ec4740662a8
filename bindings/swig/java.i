// The C API as static methods of the package-private class org.bregkern.Native. A handle is a long, a pointer is an
// array, and an error is an exception. The classes in bindings/java check every array's length before they call.

%module Native

%{
#include "arrays.h"
#include "callbacks.h"

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM* machine, void* reserved) {
  JNIEnv* env;
  if ((*machine)->GetEnv(machine, (void**)&env, JNI_VERSION_10) != JNI_OK) return JNI_ERR;
  return find_callbacks(machine, env) && find_matrix_fields(env) ? JNI_VERSION_10 : JNI_ERR;
}
%}

%pragma(java) moduleclassmodifiers = "final class"
%pragma(java) jniclassclassmodifiers = "final class"

// SWIG would make the constants public. The Java enums list theirs in the same order instead.
%rename("$ignore", %$isenumitem) "";

// Each of these strings together calls that Java makes one by one, so that no array stays pinned over a solve.
%ignore bk_learn_from_labels;
%ignore bk_nearest_correlation;

%define JAVA_TYPE(PATTERN, JNI, JAVA)
%typemap(jni) PATTERN "JNI"
%typemap(jtype) PATTERN "JAVA"
%typemap(jstype) PATTERN "JAVA"
%typemap(javain) PATTERN "$javainput"
%enddef

%apply int { int32_t };
%apply long long { int64_t };

%typemap(out) bk_error "$result = _global_ready ? $1 : BK_OK;"
%typemap(jstype) bk_error "void"
%typemap(javaout) bk_error {
    Errors.check($jnicall);
  }

JAVA_TYPE(SWIGTYPE*, jlong, long)
%typemap(in) SWIGTYPE* "$1 = ($1_ltype)(intptr_t)$input;"

// Vectors are copied, so the collector stays free during the call. If a copy fails, its error is pending
// and the C function is not called.
%define COPIED(PATTERN, JAVA, NAME, MODE)
JAVA_TYPE(PATTERN, j##JAVA##Array, JAVA[])
%typemap(in) PATTERN (int _global_ready = 1) {
  if ($input && _global_ready)
    _global_ready = ($1 = ($1_ltype)(*jenv)->Get##NAME##ArrayElements(jenv, $input, NULL)) != NULL;
}
%typemap(freearg) PATTERN {
  if ($1) (*jenv)->Release##NAME##ArrayElements(jenv, $input, (void*)$1, MODE);
}
%enddef

COPIED(const int32_t*, int, Int, JNI_ABORT)
COPIED(const double*, double, Double, JNI_ABORT)
COPIED(const bk_factor* const*, long, Long, JNI_ABORT)
COPIED(int32_t*, int, Int, 0)
COPIED(int64_t*, long, Long, 0)
COPIED(double*, double, Double, 0)
COPIED(SWIGTYPE** result, long, Long, 0)

// Row numbers and labels are ints in Java.
JAVA_TYPE(const int64_t*, jintArray, int[])
%typemap(in) const int64_t* (int _global_ready = 1) {
  if (_global_ready) _global_ready = ($1 = widened_copy(jenv, $input)) != NULL;
}
%typemap(freearg) const int64_t* "free($1);"

JAVA_TYPE(const char** result, jobjectArray, String[])
%typemap(in) const char** result (const char* text = NULL) "$1 = (char**)&text;"
%typemap(freearg) const char** result ""
%typemap(argout) const char** result {
  jstring string = *$1 ? (*jenv)->NewStringUTF(jenv, *$1) : NULL;
  if (string) (*jenv)->SetObjectArrayElement(jenv, $input, 0, string);
}

// Matrices, saved bytes and values for pairs are large, so they are pinned rather than copied. JNI allows no other call
// meanwhile: `check` runs after every `in`, and `argout` before every `freearg`. A pinned array can hold up the
// collector, so Java passes a direct buffer to any call that is long or calls back.
%define PINNED(PATTERN, MODE)
%typemap(check) PATTERN {
  if (array$argnum && _global_ready)
    _global_ready = ($1 = (*jenv)->GetPrimitiveArrayCritical(jenv, array$argnum, NULL)) != NULL;
}
%typemap(argout) PATTERN {
  if (array$argnum && $1) (*jenv)->ReleasePrimitiveArrayCritical(jenv, array$argnum, (void*)$1, MODE);
}
%typemap(freearg) PATTERN ""
%enddef

%define PINNED_ARRAY(PATTERN, JAVA, MODE)
JAVA_TYPE(PATTERN, j##JAVA##Array, JAVA[])
%typemap(in) PATTERN (jarray array = NULL, int _global_ready = 1) "array = $input;"
PINNED(PATTERN, MODE)
%enddef

PINNED_ARRAY(const uint8_t*, byte, JNI_ABORT)
PINNED_ARRAY(uint8_t*, byte, 0)
PINNED_ARRAY(double* out, double, 0)

%define MATRIX(POINTER, ROWS, COLUMNS, ROW_STRIDE, COLUMN_STRIDE, MODE)
JAVA_TYPE((POINTER, int64_t ROWS, int64_t COLUMNS, int64_t ROW_STRIDE, int64_t COLUMN_STRIDE), jobject, Matrix)
%typemap(in) (POINTER, int64_t ROWS, int64_t COLUMNS, int64_t ROW_STRIDE, int64_t COLUMN_STRIDE)
    (jarray array = NULL, int _global_ready = 1) {
  if (_global_ready) $1 = read_matrix(jenv, $input, &array, &$2, &$3, &$4, &$5);
}
PINNED((POINTER, int64_t ROWS, int64_t COLUMNS, int64_t ROW_STRIDE, int64_t COLUMN_STRIDE), MODE)
%enddef

MATRIX(const double* data, rows, columns, row_stride, column_stride, JNI_ABORT)
MATRIX(const double* x, x_rows, x_columns, x_row_stride, x_column_stride, JNI_ABORT)
MATRIX(const double* y, y_rows, y_columns, y_row_stride, y_column_stride, JNI_ABORT)
MATRIX(double* out, rows, columns, row_stride, column_stride, 0)
MATRIX(double* out, out_rows, out_columns, out_row_stride, out_column_stride, 0)

// A call with no array has no flag of its own, and sees this one.
%{
static const int _global_ready = 1;
%}
%exception {
  if (_global_ready) {
    $action
  }
}

// Progress goes to whichever call is running on the thread, so native code holds no reference to a listener.
%typemap(in, numinputs = 0) (bk_progress_callback callback, void* context) "$1 = report_progress; $2 = NULL;"

JAVA_TYPE((bk_kernel_callback callback, void* context), jobject, KernelFunction)
%typemap(in) (bk_kernel_callback callback, void* context) "$1 = evaluate_kernel; $2 = $input;"

// Java can ask a ByteBuffer about its alignment, but not a DoubleBuffer.
JAVA_TYPE(void* direct_buffer, jobject, java.nio.DoubleBuffer)
%typemap(in) void* direct_buffer "$1 = (*jenv)->GetDirectBufferAddress(jenv, $input);"
%inline %{
static bool is_aligned(void* direct_buffer) { return (uintptr_t)direct_buffer % sizeof(double) == 0; }
%}

%include "bregkern.i"
