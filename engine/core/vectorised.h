#pragma once

/// Marks a function whose loops are compiled for AVX-512, for AVX2 and for any processor.
/// The loader picks one. ThreadSanitizer is not ready so early, and other systems have no such
/// loader, so there it is compiled once.
#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__SANITIZE_THREAD__)                 \
    && !defined(__clang__)
#define SKILLWRIGHT_VECTORISED                                                                     \
    [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
/// Goes before a loop whose turns do not depend on each other.
#define SKILLWRIGHT_INDEPENDENT _Pragma("GCC ivdep")
#else
#define SKILLWRIGHT_VECTORISED
#define SKILLWRIGHT_INDEPENDENT
#endif
