#include "arrays.h"

#include <stdlib.h>

/* Java passes handles in arrays of long. */
_Static_assert(sizeof(void*) == sizeof(jlong), "the Java binding needs a 64-bit platform");

static struct { jfieldID array, buffer, rows, columns, row_stride, column_stride; } fields;

bool find_matrix_fields(JNIEnv* env) {
  const jclass matrix = (*env)->FindClass(env, "org/bregkern/Matrix");
  return matrix && (fields.array = (*env)->GetFieldID(env, matrix, "array", "[D")) &&
         (fields.buffer = (*env)->GetFieldID(env, matrix, "buffer", "Ljava/nio/DoubleBuffer;")) &&
         (fields.rows = (*env)->GetFieldID(env, matrix, "rows", "I")) &&
         (fields.columns = (*env)->GetFieldID(env, matrix, "columns", "I")) &&
         (fields.row_stride = (*env)->GetFieldID(env, matrix, "rowStride", "I")) &&
         (fields.column_stride = (*env)->GetFieldID(env, matrix, "columnStride", "I"));
}

double* read_matrix(JNIEnv* env, jobject matrix, jarray* array, int64_t* rows, int64_t* columns, int64_t* row_stride,
                    int64_t* column_stride) {
  *rows = (*env)->GetIntField(env, matrix, fields.rows);
  *columns = (*env)->GetIntField(env, matrix, fields.columns);
  *row_stride = (*env)->GetIntField(env, matrix, fields.row_stride);
  *column_stride = (*env)->GetIntField(env, matrix, fields.column_stride);
  *array = (*env)->GetObjectField(env, matrix, fields.array);
  return *array ? NULL : (*env)->GetDirectBufferAddress(env, (*env)->GetObjectField(env, matrix, fields.buffer));
}

int64_t* widened_copy(JNIEnv* env, jintArray array) {
  const jsize count = (*env)->GetArrayLength(env, array);
  int64_t* wide = malloc(sizeof *wide * ((size_t)count + 1));
  jint* values = wide ? (*env)->GetPrimitiveArrayCritical(env, array, NULL) : NULL;
  if (!values) {
    free(wide);
    const jclass error = (*env)->ExceptionCheck(env) ? NULL : (*env)->FindClass(env, "java/lang/OutOfMemoryError");
    if (error) (*env)->ThrowNew(env, error, "there is not enough native memory to copy an array");
    return NULL;
  }
  for (jsize at = 0; at < count; ++at) wide[at] = values[at];
  (*env)->ReleasePrimitiveArrayCritical(env, array, values, JNI_ABORT);
  return wide;
}
