/* The network's arithmetic in C. vectors.py explains it, and has the same in Python.
 *
 * The portable forms are here. vector_forms.h has the same once more, and is included for each kind of vector
 * instruction. All give the same numbers. The best that the processor has is chosen when the program runs.
 */
#ifndef TIENIU_VECTORS_H
#define TIENIU_VECTORS_H
#include <stddef.h>

#include "bits.h"

enum { VECTOR_UNITS = 128, VECTOR_WORDS = 64, MOST_ROW_SUM = 511, ROW_SUM_SHIFT = 4, MOST_ACTIVATION = 8191 };
#define EACH_UNIT for (int unit = 0; unit < VECTOR_UNITS; unit++)
#define EACH_WORD for (int word = 0; word < VECTOR_WORDS; word++)

static inline short clipped(short value, short most) { return value < 0 ? 0 : value > most ? most : value; }
static inline short rounded_product(short first, short second) { return (short)((first * second + 16384) >> 15); }

static inline void sum_rows_portable(short *into, const short *start, const short *rows, const short *chosen, int count) {
    short total[VECTOR_UNITS];
    EACH_UNIT total[unit] = start[unit];
    for (int at = 0; at < count; at++) EACH_WORD {
        short pair = rows[chosen[at] * VECTOR_WORDS + word];
        total[word] += (signed char)pair;
        total[word + VECTOR_WORDS] += (pair + 128) >> 8;
    }
    EACH_UNIT into[unit] = total[unit];
}

static inline void encode_portable(short *into, const short *start, const short *rows, const short *chosen, int count) {
    sum_rows_portable(into, start, rows, chosen, count);
    EACH_UNIT into[unit] = (short)(clipped(into[unit], MOST_ROW_SUM) << ROW_SUM_SHIFT);
}

static inline void dense_portable(short *into, const short *start, const short *inputs, const short *layer) {
    short total[VECTOR_UNITS];
    EACH_UNIT total[unit] = start[unit] + layer[VECTOR_UNITS * VECTOR_WORDS + unit];
    for (int at = 0; at < VECTOR_UNITS; at++) {
        short value = clipped(inputs[at], MOST_ACTIVATION);
        if (value) EACH_WORD {
            short pair = layer[at * VECTOR_WORDS + word];
            total[word] += rounded_product(value, (short)(pair * 256));
            total[word + VECTOR_WORDS] += rounded_product(value, pair);
        }
    }
    EACH_UNIT into[unit] = total[unit];
}

static inline int score_portable(
    const short *base, const short *more, const short *gate, const short *rows, const short *chosen, int count
) {
    short own[VECTOR_UNITS] = {0};
    unsigned score = 0;
    sum_rows_portable(own, own, rows, chosen, count);
    EACH_UNIT {
        short value = (short)(base[unit] + more[unit] + own[unit] * (1 << ROW_SUM_SHIFT));
        score += (unsigned)((value > 0 ? value : 0) * gate[unit]);
    }
    return (int)score;
}

static inline void half_sum(short *into, const short *first, const short *second, const short *third, const short *fourth) {
    short total[VECTOR_UNITS];
    EACH_UNIT total[unit] = (short)(first[unit] + second[unit] + third[unit] + fourth[unit]) >> 1;
    EACH_UNIT into[unit] = total[unit];
}

#define JOIN(name, bits) name##_##bits
#define NAMED(name, bits) JOIN(name, bits)
#define PARTS_2(step) step(0) step(1)
#define PARTS_4(step) PARTS_2(step) step(2) step(3)
#define PARTS_8(step) PARTS_4(step) step(4) step(5) step(6) step(7)

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include <immintrin.h>

/* GCC and Clang must be told which instructions a function may use. MSVC takes any intrinsic anywhere.
 * GCC also keeps two copies of a total, and runs out of registers, unless its type says that it holds shorts.
 */
#if defined(__GNUC__) || defined(__clang__)
#define FOR_TARGET(name) __attribute__((target(name), noinline, unused)) static
typedef short Shorts_128 __attribute__((vector_size(16)));
typedef short Shorts_256 __attribute__((vector_size(32)));
typedef short Shorts_512 __attribute__((vector_size(64)));
#define VECTOR NAMED(Shorts, BITS)
#define AS(type, value) ((type)(value))
#define ADD(first, second) ((first) + (second))
#else
#define FOR_TARGET(name) __declspec(noinline) static
#define VECTOR RAW
#define AS(type, value) (value)
#define ADD INTRINSIC(add_epi16)
#endif
#ifdef _MSC_VER
#define ASK_PROCESSOR(answer, leaf) __cpuidex(answer, leaf, 0)
#else
#include <cpuid.h>
#define ASK_PROCESSOR(answer, leaf) __cpuid_count(leaf, 0, answer[0], answer[1], answer[2], answer[3])
#endif

/* Wide registers need the system's consent too, since it must save them. */
FOR_TARGET("xsave") int vector_bits(void) {
    int highest[4], basic[4], extended[4] = {0};
    ASK_PROCESSOR(highest, 0);
    ASK_PROCESSOR(basic, 1);
    if (highest[0] >= 7) ASK_PROCESSOR(extended, 7);
    int has_ssse3 = basic[2] >> 9 & 1, has_xgetbv = basic[2] >> 27 & 1;
    int has_avx2 = extended[1] >> 5 & 1, has_avx512bw = extended[1] >> 16 & extended[1] >> 30 & 1;
    unsigned long long saved = has_xgetbv ? _xgetbv(0) : 0;
    if (has_avx512bw && (saved & 0xE6) == 0xE6) return 512;
    if (has_avx2 && (saved & 0x06) == 0x06) return 256;
    return has_ssse3 ? 128 : 0;
}

#define APPLY(name, first, second) AS(VECTOR, INTRINSIC(name)(AS(RAW, first), AS(RAW, second)))
#define SUBTRACT(first, second) APPLY(sub_epi16, first, second)
#define ROUNDED_PRODUCT(first, second) APPLY(mulhrs_epi16, first, second)
#define LEAST(first, second) APPLY(min_epi16, first, second)
#define MOST(first, second) APPLY(max_epi16, first, second)
#define SHIFT_LEFT(values, count) AS(VECTOR, INTRINSIC(slli_epi16)(AS(RAW, values), count))
#define REPEATED(value) AS(VECTOR, INTRINSIC(set1_epi16)(value))
#define LOAD(from) AS(VECTOR, RAW_LOAD((const RAW *)(from)))
#define STORE(into, values) RAW_STORE((RAW *)(into), AS(RAW, values))
#define POSITIVE(first, second) RAW_POSITIVE(AS(RAW, first), AS(RAW, second))
#define SUMS RAW
#define NO_SUMS INTRINSIC(set1_epi32)(0)
#define ADD_PRODUCTS(sums, first, second) INTRINSIC(add_epi32)(sums, AS(RAW, APPLY(madd_epi16, first, second)))
#define FOLD_128(sums) _mm_add_epi32(sums, _mm_shuffle_epi32(sums, 0x4E))
#define TOTAL_128(sums) _mm_cvtsi128_si32(_mm_add_epi32(FOLD_128(sums), _mm_shuffle_epi32(FOLD_128(sums), 0xB1)))

#define BITS 128
#define FUNCTION FOR_TARGET("ssse3")
#define RAW __m128i
#define INTRINSIC(name) _mm_##name
#define RAW_LOAD _mm_loadu_si128
#define RAW_STORE _mm_storeu_si128
#define EACH_PART PARTS_8
#define RAW_POSITIVE(first, second) \
    (unsigned)_mm_movemask_epi8(_mm_cmpgt_epi8(_mm_packs_epi16(first, second), _mm_setzero_si128()))
#define TOTAL TOTAL_128
#define FINISH
#include "vector_forms.h"

#define BITS 256
#define FUNCTION FOR_TARGET("avx2")
#define RAW __m256i
#define INTRINSIC(name) _mm256_##name
#define RAW_LOAD _mm256_loadu_si256
#define RAW_STORE _mm256_storeu_si256
#define EACH_PART PARTS_4
#define RAW_POSITIVE(first, second) (unsigned)_mm256_movemask_epi8( \
    _mm256_cmpgt_epi8(_mm256_permute4x64_epi64(_mm256_packs_epi16(first, second), 0xD8), _mm256_setzero_si256()))
#define TOTAL(sums) TOTAL_128(_mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1)))
#define FINISH _mm256_zeroupper();
#include "vector_forms.h"

#define BITS 512
#define FUNCTION FOR_TARGET("avx512bw")
#define RAW __m512i
#define INTRINSIC(name) _mm512_##name
#define RAW_LOAD _mm512_loadu_si512
#define RAW_STORE _mm512_storeu_si512
#define EACH_PART PARTS_2
#define RAW_POSITIVE(first, second) (_mm512_cmpgt_epi16_mask(first, _mm512_setzero_si512()) \
    | (unsigned long long)_mm512_cmpgt_epi16_mask(second, _mm512_setzero_si512()) << 32)
#define TOTAL _mm512_reduce_add_epi32
#define FINISH _mm256_zeroupper();
#include "vector_forms.h"

#define FORM(bits, name) (bits == 256 ? name##_256 : bits == 512 ? name##_512 : bits ? name##_128 : name##_portable)

#elif defined(__aarch64__)
#include <arm_neon.h>

static inline int vector_bits(void) { return 128; }

static inline unsigned positive_lanes(int16x8_t values) {
    static const uint16_t flags[] = {1, 2, 4, 8, 16, 32, 64, 128};
    return vaddvq_u16(vandq_u16(vcgtzq_s16(values), vld1q_u16(flags)));
}

#define ADD vaddq_s16
#define SUBTRACT vsubq_s16
#define SHIFT_LEFT vshlq_n_s16
#define ROUNDED_PRODUCT vqrdmulhq_s16
#define LEAST vminq_s16
#define MOST vmaxq_s16
#define REPEATED vdupq_n_s16
#define SUMS int32x4_t
#define NO_SUMS vdupq_n_s32(0)
#define ADD_PRODUCTS(sums, first, second) \
    vmlal_high_s16(vmlal_s16(sums, vget_low_s16(first), vget_low_s16(second)), first, second)
#define LOAD vld1q_s16
#define STORE vst1q_s16

#define BITS 128
#define FUNCTION __attribute__((noinline, unused)) static
#define VECTOR int16x8_t
#define EACH_PART PARTS_8
#define POSITIVE(first, second) (positive_lanes(first) | positive_lanes(second) << 8)
#define TOTAL vaddvq_s32
#define FINISH
#include "vector_forms.h"

#define FORM(bits, name) (bits ? name##_128 : name##_portable)

#else
static inline int vector_bits(void) { return 0; }
#define FORM(bits, name) name##_portable
#endif

static inline void any_sum_rows(int bits, short *into, const short *start, const short *rows, const short *chosen, int count) {
    FORM(bits, sum_rows)(into, start, rows, chosen, count);
}

static inline void any_encode(int bits, short *into, const short *start, const short *rows, const short *chosen, int count) {
    FORM(bits, encode)(into, start, rows, chosen, count);
}

static inline void any_dense(int bits, short *into, const short *start, const short *inputs, const short *layer) {
    FORM(bits, dense)(into, start, inputs, layer);
}

static inline int any_score(
    int bits, const short *base, const short *more, const short *gate, const short *rows, const short *chosen, int count
) {
    return FORM(bits, score)(base, more, gate, rows, chosen, count);
}
#endif
