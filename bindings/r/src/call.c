// The course of one call: begin_call, the inputs, start_call, the C function, finish_call.

#include "binding.h"

Call begin_call(void) {
  SEXP protected = PROTECT(Rf_cons(R_MakeUnwindCont(), R_NilValue));
  return (Call){.protected = protected,
                .continuation = CAR(protected),
                .borrowed = R_NilValue,
                .changed = R_NilValue,
                .loaded = R_NilValue};
}

SEXP protect_in(Call* call, SEXP value) {
  SETCDR(call->protected, Rf_cons(value, CDR(call->protected)));
  return value;
}

SEXP keep_alive(Call* call, SEXP value) {
  if (Rf_isNull(value)) return value;
  MARK_NOT_MUTABLE(value);
  call->borrowed = protect_in(call, Rf_cons(value, call->borrowed));
  return value;
}

void start_call(Call* call) {
  make_room_for_outputs(call);
  call->caller = enter(call);
}

static SEXP failure(Call* call, bk_error code) {
  SEXP result = protect_in(call, Rf_ScalarInteger(code));
  Rf_setAttrib(result, R_ClassSymbol, protect_in(call, Rf_mkString("bregkern_failure")));
  return result;
}

SEXP finish_call(Call* call, bk_error code) {
  enter(call->caller);
  adopt_new_handles(call);
  if (!Rf_isNull(call->changed)) R_SetExternalPtrProtected(call->changed, call->borrowed);
  for (SEXP rest = call->loaded; !Rf_isNull(rest); rest = CDR(rest)) release_handle(CAR(rest));
  if (call->jumped) R_ContinueUnwind(call->continuation);
  SEXP result = code == BK_OK ? collect_outputs(call) : failure(call, code);
  // R copies a value before changing it if a list still refers to it, even a list that is garbage.
  for (SEXP rest = call->protected; !Rf_isNull(rest); rest = CDR(rest)) SETCAR(rest, R_NilValue);
  UNPROTECT(1);
  return result;
}
