// MON_CLONED compiles a hot loop twice, for any x86-64 and for one with AVX2 and POPCNT, and the
// loader picks one. The source is the same and arithmetic is never fused, so the results are too.
#ifndef MON_BASE_CLONES_H
#define MON_BASE_CLONES_H

#include <stdint.h> // for __GLIBC__

// The choice is made before ThreadSanitizer has started, which it does not survive.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define MON_CLONED __attribute__((target_clones("avx2", "default")))
#else
#define MON_CLONED
#endif

#endif
