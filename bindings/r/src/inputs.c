// R values as C arguments. The R code has checked what users pass; the checks here guard memory.

#include "binding.h"

void* input_array(SEXP vector, SEXPTYPE type, int64_t count) {
  if (Rf_isNull(vector)) return NULL;
  if ((SEXPTYPE)TYPEOF(vector) != type || XLENGTH(vector) != count) {
    Rf_error("expected %.0f values of type %s", (double)count, Rf_type2char(type));
  }
  // Asking for writable memory would copy a matrix that R has wrapped to give it other dimnames.
  return (void*)DATAPTR_RO(vector);
}

int64_t* input_positions(SEXP vector, int64_t count) {
  const int* from_one = input_array(vector, INTSXP, count);
  if (from_one == NULL) return NULL;
  int64_t* from_zero = (int64_t*)R_alloc(count, sizeof(int64_t));
  for (int64_t at = 0; at < count; ++at) from_zero[at] = from_one[at] == NA_INTEGER ? -1 : from_one[at] - 1;
  return from_zero;
}

double* input_matrix(Call* call, SEXP matrix) {
  call->count = Rf_nrows(matrix);
  call->columns = Rf_ncols(matrix);
  return input_array(matrix, REALSXP, call->count * call->columns);
}

void* input_handle(Call* call, SEXP handle, const Kind* kind) {
  if (Rf_isNull(handle)) return NULL;
  if (Rf_isNull(owner_of(handle, kind))) {
    if (TYPEOF(handle) != RAWSXP || kind->load == NULL) Rf_error("expected a bregkern handle");
    handle = load_handle(handle, kind);
    call->loaded = protect_in(call, Rf_cons(handle, call->loaded));
  }
  SEXP owner = owner_of(handle, kind);
  keep_alive(call, R_ExternalPtrProtected(owner));
  return R_ExternalPtrAddr(owner);
}

void* changed_handle(Call* call, SEXP handle, const Kind* kind) {
  call->changed = owner_of(handle, kind);
  forget_bytes(handle);
  return input_handle(call, handle, kind);
}

const bk_factor** input_factors(Call* call, SEXP handles) {
  const bk_factor** factors = (const bk_factor**)R_alloc(call->count, sizeof(bk_factor*));
  for (int64_t at = 0; at < call->count; ++at) factors[at] = input_handle(call, VECTOR_ELT(handles, at), &factor_kind);
  return factors;
}
