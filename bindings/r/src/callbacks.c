// R functions as callbacks. An error or an interrupt in one is held up at the library's edge, and goes on its way
// once the library has returned: see finish_call.

#include <R_ext/Utils.h>
#include <setjmp.h>
#include <string.h>
#include <time.h>

#include "binding.h"

static Call* running;

Call* enter(Call* call) {
  Call* before = running;
  running = call;
  return before;
}

static void hold_up(void* edge, Rboolean jumping) {
  if (jumping) longjmp(*(jmp_buf*)edge, 1);
}

// Returns nonzero if R jumped out of `body`, now or earlier in this call.
static int32_t run_guarded(SEXP (*body)(void*), void* arguments) {
  if (running->jumped) return 1;
  jmp_buf edge;
  if (setjmp(edge)) {
    running->jumped = 1;
    return 1;
  }
  R_UnwindProtect(body, arguments, hold_up, &edge, running->continuation);
  return 0;
}

static double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

typedef struct {
  SEXP function;
  double figures[4];
} Report;

// The function answers with the next iteration that it wants to hear of, or with -1 to cancel.
static SEXP send_report(void* arguments) {
  const Report* report = arguments;
  R_CheckUserInterrupt();
  SEXP figures = PROTECT(Rf_allocVector(REALSXP, 4));
  memcpy(REAL(figures), report->figures, sizeof report->figures);
  running->next_report_iteration = Rf_asReal(Rf_eval(PROTECT(Rf_lang2(report->function, figures)), R_BaseEnv));
  UNPROTECT(2);
  return R_NilValue;
}

int32_t r_bk_progress_callback(void* context, int64_t iterations, double objective, double gap, double violation) {
  // A small problem's iteration takes less time than a call of R.
  const double now = seconds_now();
  if ((double)iterations < running->next_report_iteration && now < running->next_report_time) return 0;
  running->next_report_time = now + 0.1;
  Report report = {context, {(double)iterations, objective, gap, violation}};
  return run_guarded(send_report, &report) || running->next_report_iteration < 0;
}

typedef struct {
  SEXP function;
  int64_t count;
  const int64_t* i;
  const int64_t* j;
  double* out;
} Request;

static SEXP evaluate_kernel(void* arguments) {
  const Request* request = arguments;
  R_CheckUserInterrupt();
  SEXP i = PROTECT(Rf_allocVector(INTSXP, request->count));
  SEXP j = PROTECT(Rf_allocVector(INTSXP, request->count));
  count_from_one(request->i, i);
  count_from_one(request->j, j);
  SEXP values = PROTECT(Rf_eval(PROTECT(Rf_lang3(request->function, i, j)), R_BaseEnv));
  memcpy(request->out, input_array(values, REALSXP, request->count), request->count * sizeof(double));
  UNPROTECT(4);
  return R_NilValue;
}

int32_t r_bk_kernel_callback(void* context, int64_t count, const int64_t* i, const int64_t* j, double* out) {
  Request request = {context, count, i, j, out};
  return run_guarded(evaluate_kernel, &request);
}
