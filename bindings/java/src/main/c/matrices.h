/* Reads an org.bregkern.Matrix. */
#ifndef BREGKERN_JAVA_MATRICES_H
#define BREGKERN_JAVA_MATRICES_H

#include <jni.h>
#include <stdbool.h>
#include <stdint.h>

bool find_matrix_fields(JNIEnv* env);

/* Returns the address of a matrix in a direct buffer. For one on the heap it returns NULL and sets `array`. */
double* read_matrix(JNIEnv* env, jobject matrix, jarray* array, int64_t* rows, int64_t* columns, int64_t* row_stride,
                    int64_t* column_stride);

#endif
