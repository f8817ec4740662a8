/* The C callbacks, which go on to org.bregkern.Callbacks. If Java throws, they ask the library to stop and leave the
 * exception pending, so that it is raised when the native call returns. */
#ifndef BREGKERN_JAVA_CALLBACKS_H
#define BREGKERN_JAVA_CALLBACKS_H

#include <jni.h>
#include <stdbool.h>
#include <stdint.h>

bool find_callbacks(JavaVM* machine, JNIEnv* env);

int32_t report_progress(void* unused, int64_t iterations, double objective, double gap, double violation);

/* `function` is a KernelFunction. */
int32_t evaluate_kernel(void* function, int64_t count, const int64_t* i, const int64_t* j, double* out);

#endif
