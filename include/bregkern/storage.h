/* Handles as bytes, in one versioned and checksummed format that every language and every later version reads.
 * A _save function sets `result` to the number of bytes. With a NULL `out` that is all it does; otherwise `capacity`
 * must be at least that number. */
#ifndef BREGKERN_STORAGE_H
#define BREGKERN_STORAGE_H

#include <bregkern/common.h>

#ifdef __cplusplus
extern "C" {
#endif

BK_API bk_error bk_factor_save(const bk_factor* factor, int64_t capacity, uint8_t* out, int64_t* result);
BK_API bk_error bk_factor_load(int64_t count, const uint8_t* bytes, bk_factor** result);

BK_API bk_error bk_constraints_save(const bk_constraints* constraints, int64_t capacity, uint8_t* out, int64_t* result);
BK_API bk_error bk_constraints_load(int64_t count, const uint8_t* bytes, bk_constraints** result);

BK_API bk_error bk_model_save(const bk_model* model, int64_t capacity, uint8_t* out, int64_t* result);
BK_API bk_error bk_model_load(int64_t count, const uint8_t* bytes, bk_model** result);

/* With its factor, constraints, results and options, but for the thread count and the progress callback. */
BK_API bk_error bk_solver_save(const bk_solver* solver, int64_t capacity, uint8_t* out, int64_t* result);
BK_API bk_error bk_solver_load(int64_t count, const uint8_t* bytes, bk_solver** result);

#ifdef __cplusplus
}
#endif
#endif
