/* Conventions that hold for every function.
 *
 * Errors     A call that can fail returns a bk_error. A failed call changes no handle and leaks nothing.
 * Handles    You own each handle that a call gives you, and release it with its _free function, which accepts NULL.
 *            A handle keeps what it needs of the others, so they may be freed in any order.
 * Arrays     You own every array. None is used after the call returns, except by bk_factor_borrow.
 * Matrices   Entry (i, j) is data[i * row_stride + j * column_stride]. For a C array the strides are (columns, 1);
 *            for R and Fortran they are (1, rows). Rows and constraints count from 0.
 * Options    Wherever a call takes options, NULL means the defaults.
 * Threads    Any number of threads may pass one handle as const. A handle passed without const needs one to itself. */
#ifndef BREGKERN_COMMON_H
#define BREGKERN_COMMON_H

#include <stdint.h>

#ifndef BK_API
#if defined(_WIN32) && defined(BREGKERN_BUILDING)
#define BK_API __declspec(dllexport)
#elif defined(_WIN32)
#define BK_API __declspec(dllimport)
#else
#define BK_API __attribute__((visibility("default")))
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bk_clustering bk_clustering;
typedef struct bk_constraints bk_constraints;
typedef struct bk_correlation bk_correlation;
typedef struct bk_factor bk_factor;
typedef struct bk_model bk_model;
typedef struct bk_options bk_options;
typedef struct bk_solver bk_solver;
typedef struct bk_unfolding bk_unfolding;

typedef int32_t bk_error;
enum {
  BK_OK = 0,
  BK_ERROR_INVALID_ARGUMENT = 1,
  BK_ERROR_TOO_LARGE = 2, /* Past a documented size limit. */
  BK_ERROR_OUT_OF_MEMORY = 3,
  BK_ERROR_INTERNAL = 4,
  BK_ERROR_BAD_BYTES = 5, /* Saved bytes are damaged, of another kind, or from a newer version. */
  BK_ERROR_CALLBACK = 6   /* A kernel callback gave up, or a progress callback cancelled work with no partial result. */
};

/* Why this thread's last failed call failed: the argument, its value and the rule. Valid until its next failure. */
BK_API const char* bk_last_error(void);

/* Makes this thread's messages and summaries count rows and elements from 0 (the default) or from 1. */
BK_API bk_error bk_count_messages_from(int64_t first);

/* The library's version, as "major.minor.patch". */
BK_API const char* bk_version(void);

#ifdef __cplusplus
}
#endif
#endif
