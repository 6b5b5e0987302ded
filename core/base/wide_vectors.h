#pragma once

/// Compiles a function a second time for AVX2, which the loader picks where the processor has it.
/// That needs glibc, and happens before ThreadSanitizer is ready.
#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__clang__) &&                        \
    !defined(__SANITIZE_THREAD__)
#define TW_WIDE_VECTORS __attribute__((target_clones("avx2", "default"), flatten))
#else
#define TW_WIDE_VECTORS
#endif
