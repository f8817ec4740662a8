/* Reads Java arrays, and an org.bregkern.Matrix. */
#ifndef BREGKERN_JAVA_ARRAYS_H
#define BREGKERN_JAVA_ARRAYS_H

#include <jni.h>
#include <stdbool.h>
#include <stdint.h>

bool find_matrix_fields(JNIEnv* env);

/* Returns the address of a matrix in a direct buffer. For one on the heap it returns NULL and sets `array`. */
double* read_matrix(JNIEnv* env, jobject matrix, jarray* array, int64_t* rows, int64_t* columns, int64_t* row_stride,
                    int64_t* column_stride);

/* A copy for the caller to free, or NULL with an exception pending. */
int64_t* widened_copy(JNIEnv* env, jintArray array);

#endif
