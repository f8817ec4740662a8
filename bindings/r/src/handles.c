// To R, a handle that can be saved is the raw vector of its saved bytes. The vector is lazy (ALTREP): it holds the live
// C handle, and writes the bytes only when something reads them, as saveRDS does. It is read back as a plain vector.

#include "binding.h"

// Needs the types that binding.h brings in.
#include <R_ext/Altrep.h>

#define DEFINE_FREE(name) \
  static void free_##name(void* pointer) { bk_##name##_free(pointer); }

#define PASSING_KIND(name) \
  DEFINE_FREE(name)        \
  const Kind name##_kind = {free_##name, NULL, NULL}

#define SAVED_KIND(name)                                                                              \
  DEFINE_FREE(name)                                                                                   \
  static bk_error save_##name(const void* pointer, int64_t capacity, uint8_t* out, int64_t* result) { \
    return bk_##name##_save(pointer, capacity, out, result);                                          \
  }                                                                                                   \
  static bk_error load_##name(int64_t count, const uint8_t* bytes, void** result) {                   \
    return bk_##name##_load(count, bytes, (bk_##name**)result);                                       \
  }                                                                                                   \
  const Kind name##_kind = {free_##name, save_##name, load_##name}

PASSING_KIND(clustering);
PASSING_KIND(correlation);
PASSING_KIND(options);
PASSING_KIND(unfolding);
SAVED_KIND(constraints);
SAVED_KIND(factor);
SAVED_KIND(model);
SAVED_KIND(solver);

// data1 is the owner, and data2 the bytes once they are written.
static R_altrep_class_t lazy_bytes;

static void check(bk_error code) {
  if (code == BK_OK) return;
  SEXP package = PROTECT(R_FindNamespace(PROTECT(Rf_mkString("bregkern"))));
  SEXP number = PROTECT(Rf_ScalarInteger(code));
  Rf_eval(PROTECT(Rf_lang2(Rf_install("stop_in_library"), number)), package);
  UNPROTECT(4);
}

static const Kind* kind_of(SEXP owner) { return R_ExternalPtrAddr(R_ExternalPtrTag(owner)); }

static SEXP unwrap(SEXP handle) { return R_altrep_inherits(handle, lazy_bytes) ? R_altrep_data1(handle) : handle; }

static int64_t save(SEXP handle, int64_t capacity, uint8_t* out) {
  SEXP owner = unwrap(handle);
  int64_t size = 0;
  check(kind_of(owner)->save(R_ExternalPtrAddr(owner), capacity, out, &size));
  return size;
}

static R_xlen_t count_bytes(SEXP handle) {
  SEXP bytes = R_altrep_data2(handle);
  return Rf_isNull(bytes) ? save(handle, 0, NULL) : XLENGTH(bytes);
}

static void* read_bytes(SEXP handle, Rboolean writable) {
  (void)writable;
  if (Rf_isNull(R_altrep_data2(handle))) {
    SEXP bytes = PROTECT(Rf_allocVector(RAWSXP, count_bytes(handle)));
    save(handle, XLENGTH(bytes), RAW(bytes));
    R_set_altrep_data2(handle, bytes);
    UNPROTECT(1);
  }
  return RAW(R_altrep_data2(handle));
}

void register_handles(DllInfo* dll) {
  lazy_bytes = R_make_altraw_class("lazy_bytes", "bregkern", dll);
  R_set_altrep_Length_method(lazy_bytes, count_bytes);
  R_set_altvec_Dataptr_method(lazy_bytes, read_bytes);
}

SEXP new_handle(const Kind* kind) {
  SEXP tag = PROTECT(R_MakeExternalPtr((void*)kind, R_NilValue, R_NilValue));
  SEXP owner = PROTECT(R_MakeExternalPtr(NULL, tag, R_NilValue));
  R_RegisterCFinalizerEx(owner, release_handle, TRUE);
  SEXP handle = kind->save == NULL ? owner : R_new_altrep(lazy_bytes, owner, R_NilValue);
  UNPROTECT(2);
  return handle;
}

SEXP owner_of(SEXP handle, const Kind* kind) {
  SEXP owner = unwrap(handle);
  return TYPEOF(owner) == EXTPTRSXP && kind_of(owner) == kind ? owner : R_NilValue;
}

SEXP load_handle(SEXP bytes, const Kind* kind) {
  SEXP handle = PROTECT(new_handle(kind));
  void* pointer = NULL;
  check(kind->load(XLENGTH(bytes), RAW(bytes), &pointer));
  R_SetExternalPtrAddr(unwrap(handle), pointer);
  UNPROTECT(1);
  return handle;
}

void forget_bytes(SEXP handle) {
  if (R_altrep_inherits(handle, lazy_bytes)) R_set_altrep_data2(handle, R_NilValue);
}

void release_handle(SEXP handle) {
  SEXP owner = unwrap(handle);
  kind_of(owner)->free(R_ExternalPtrAddr(owner));
  R_ClearExternalPtr(owner);
}
