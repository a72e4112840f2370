/* small_bounds.h - read before every file of a fuzzer. An input that reaches one of these limits
 * would take minutes under the sanitizers; tests/program/limits.c holds the real ones. */
#ifndef FUZZ_SMALL_BOUNDS_H
#define FUZZ_SMALL_BOUNDS_H

#include "base/bounds.h"

#undef MAX_SVG_GROWTH_BYTES
#define MAX_SVG_GROWTH_BYTES (MEGABYTE / 8)
#undef MAX_ROLLED_BYTES
#define MAX_ROLLED_BYTES (MEGABYTE / 16)
#undef MAX_GENERATOR_PARTS
#define MAX_GENERATOR_PARTS 10000
#undef MAX_STEPS
#define MAX_STEPS 20000
#undef MAX_PIXELS
#define MAX_PIXELS 250000
#undef MAX_DEALS
#define MAX_DEALS 0

#endif
