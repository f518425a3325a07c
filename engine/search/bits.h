/* The places of the lowest and the highest bit of a word that is not zero. */
#ifndef TIENIU_BITS_H
#define TIENIU_BITS_H
#ifdef _MSC_VER
#include <intrin.h>
static inline int lowest_bit(unsigned long long word) { unsigned long at; _BitScanForward64(&at, word); return (int)at; }
static inline int highest_bit(unsigned long long word) { unsigned long at; _BitScanReverse64(&at, word); return (int)at; }
#else
static inline int lowest_bit(unsigned long long word) { return __builtin_ctzll(word); }
static inline int highest_bit(unsigned long long word) { return 63 ^ __builtin_clzll(word); }
#endif
#endif
