#include "callbacks.h"

static JavaVM* java;
static jweak callbacks; /* Weak, so that the class loader can be collected and this library with it. */
static jmethodID progress;
static jmethodID kernel;

bool find_callbacks(JavaVM* machine, JNIEnv* env) {
  java = machine;
  const jclass found = (*env)->FindClass(env, "org/bregkern/Callbacks");
  return found && (callbacks = (*env)->NewWeakGlobalRef(env, found)) &&
         (progress = (*env)->GetStaticMethodID(env, found, "progress", "(JDDD)Z")) &&
         (kernel = (*env)->GetStaticMethodID(
              env, found, "kernel",
              "(Lorg/bregkern/KernelFunction;Ljava/nio/ByteBuffer;Ljava/nio/ByteBuffer;Ljava/nio/ByteBuffer;)V"));
}

/* NULL once an earlier callback has thrown. */
static JNIEnv* usable_environment(void) {
  JNIEnv* env = NULL;
  if ((*java)->GetEnv(java, (void**)&env, JNI_VERSION_10) != JNI_OK) return NULL;
  return (*env)->ExceptionCheck(env) ? NULL : env;
}

int32_t report_progress(void* unused, int64_t iterations, double objective, double gap, double violation) {
  (void)unused;
  JNIEnv* env = usable_environment();
  if (!env) return 1;
  const jboolean stop =
      (*env)->CallStaticBooleanMethod(env, callbacks, progress, (jlong)iterations, objective, gap, violation);
  return (*env)->ExceptionCheck(env) || stop;
}

static jobject as_buffer(JNIEnv* env, const void* words, int64_t count) {
  return (*env)->ExceptionCheck(env) ? NULL : (*env)->NewDirectByteBuffer(env, (void*)words, 8 * count);
}

int32_t evaluate_kernel(void* function, int64_t count, const int64_t* i, const int64_t* j, double* out) {
  const int64_t batch = 1 << 20; /* A buffer holds less than 2 GiB. */
  for (int64_t first = 0; first < count; first += batch) {
    JNIEnv* env = usable_environment();
    if (!env || (*env)->PushLocalFrame(env, 3) != JNI_OK) return 1;
    const int64_t size = count - first < batch ? count - first : batch;
    const jobject left = as_buffer(env, i + first, size);
    const jobject right = as_buffer(env, j + first, size);
    const jobject values = as_buffer(env, out + first, size);
    if (values) (*env)->CallStaticVoidMethod(env, callbacks, kernel, (jobject)function, left, right, values);
    const bool failed = (*env)->ExceptionCheck(env);
    (*env)->PopLocalFrame(env, NULL);
    if (failed) return 1;
  }
  return 0;
}
