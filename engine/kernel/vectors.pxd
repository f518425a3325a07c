# The C twins of vectors.py, which explains them. Each heavy one has a portable form and one for AVX2.
from engine.kernel.inline cimport BLOCK_ROWS, UNITS

cdef extern from *:
    """
    #include <string.h>
    #define EACH_UNIT for (int unit = 0; unit < 128; unit++)
    typedef const signed char (*Rows)[128];

    static void portable_sum(short *total, Rows rows, const short *chosen, int count) {
        EACH_UNIT total[unit] = 0;
        for (int at = 0; at < count; at++) EACH_UNIT total[unit] += rows[chosen[at]][unit];
    }
    static void portable_encode(short *into, Rows rows, const short *chosen, int count) {
        short total[128];
        portable_sum(total, rows, chosen, count);
        EACH_UNIT into[unit] = (total[unit] < 0 ? 0 : total[unit] > 511 ? 511 : total[unit]) * 64;
    }
    static void portable_block(short *into, const short *inputs, const short *block) {
        short total[128];
        int count = 0;
        EACH_UNIT total[unit] = into[unit] + block[128 * 128 + unit];
        for (int at = 0; at < 128; at++) {
            short value = inputs[at];
            if (!value) continue;
            count++;
            EACH_UNIT total[unit] += (short)(value * block[128 * at + unit] >> 16);
        }
        EACH_UNIT into[unit] = total[unit] + count / 2;
    }
    static int portable_score(
        const short *base, const short *more, const short *gate, Rows rows, const short *chosen, int count
    ) {
        short own[128];
        unsigned score = 0;
        portable_sum(own, rows, chosen, count);
        EACH_UNIT {
            short value = (short)(base[unit] + more[unit] + 16 * own[unit]);
            score += (unsigned)((value > 0 ? value : 0) * gate[unit]);
        }
        return (int)score;
    }

    #if defined(__GNUC__) && defined(__x86_64__)
    #include <immintrin.h>
    #define AVX2 __attribute__((target("avx2"), noinline, unused)) static
    #define EACH_PART _Pragma("GCC unroll 8") for (int part = 0; part < 8; part++)
    #define PART(array) _mm256_loadu_si256((const __m256i *)(array) + part)
    #define SUM_ROWS \
        __m256i total[8]; \
        EACH_PART total[part] = _mm256_setzero_si256(); \
        for (int at = 0; at < count; at++) EACH_PART total[part] = _mm256_add_epi16( \
            total[part], _mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)rows[chosen[at]] + part)));
    static inline int cpu_has_avx2(void) { return __builtin_cpu_supports("avx2") != 0; }

    AVX2 void avx2_encode(short *into, Rows rows, const short *chosen, int count) {
        SUM_ROWS
        EACH_PART {
            __m256i value = _mm256_max_epi16(total[part], _mm256_setzero_si256());
            value = _mm256_slli_epi16(_mm256_min_epi16(value, _mm256_set1_epi16(511)), 6);
            _mm256_storeu_si256((__m256i *)into + part, value);
        }
    }
    AVX2 void avx2_block(short *into, const short *inputs, const short *block) {
        __m256i total[8];
        int count = 0;
        EACH_PART total[part] = _mm256_add_epi16(PART(into), PART(block + 128 * 128));
        for (int half = 0; half < 2; half++, inputs += 64, block += 64 * 128) {
            unsigned long long active = 0;
            for (int part = 0; part < 4; part += 2) {
                __m256i bytes = _mm256_permute4x64_epi64(_mm256_packs_epi16(PART(inputs), PART(inputs + 16)), 216);
                unsigned mask = _mm256_movemask_epi8(_mm256_cmpgt_epi8(bytes, _mm256_setzero_si256()));
                active |= (unsigned long long)mask << 16 * part;
            }
            for (; active; active &= active - 1, count++) {
                int at = __builtin_ctzll(active);
                __m256i value = _mm256_set1_epi16(inputs[at]);
                EACH_PART total[part] = _mm256_add_epi16(total[part], _mm256_mulhi_epi16(value, PART(block + 128 * at)));
            }
        }
        EACH_PART _mm256_storeu_si256((__m256i *)into + part, _mm256_add_epi16(total[part], _mm256_set1_epi16(count / 2)));
    }
    AVX2 int avx2_score(
        const short *base, const short *more, const short *gate, Rows rows, const short *chosen, int count
    ) {
        __m256i score = _mm256_setzero_si256();
        SUM_ROWS
        EACH_PART {
            __m256i value = _mm256_add_epi16(_mm256_slli_epi16(total[part], 4), _mm256_add_epi16(PART(base), PART(more)));
            score = _mm256_add_epi32(score, _mm256_madd_epi16(_mm256_max_epi16(value, _mm256_setzero_si256()), PART(gate)));
        }
        __m128i half = _mm_add_epi32(_mm256_castsi256_si128(score), _mm256_extracti128_si256(score, 1));
        half = _mm_hadd_epi32(half, half);
        return _mm_cvtsi128_si32(_mm_hadd_epi32(half, half));
    }
    #else
    static inline int cpu_has_avx2(void) { return 0; }
    #define avx2_encode portable_encode
    #define avx2_block portable_block
    #define avx2_score portable_score
    #endif
    """
    bint has_avx2 "cpu_has_avx2"() nogil
    void portable_encode(short *into, const signed char (*rows)[UNITS], const short *chosen, int count) nogil
    void avx2_encode(short *into, const signed char (*rows)[UNITS], const short *chosen, int count) nogil
    void portable_block(short *into, const short *inputs, const short *block) nogil
    void avx2_block(short *into, const short *inputs, const short *block) nogil
    int portable_score(const short *, const short *, const short *, const signed char (*)[UNITS], const short *, int) nogil
    int avx2_score(const short *, const short *, const short *, const signed char (*)[UNITS], const short *, int) nogil
    void *memcpy(void *into, const void *source, size_t count) nogil

cdef inline void copy_bytes(void *into, const char *data, int start, int count) noexcept nogil:
    memcpy(into, data + start, count)

cdef inline void encode(
    bint avx2, short *into, signed char (*rows)[UNITS], int first, const short *chosen, int count
) noexcept nogil:
    if avx2:
        avx2_encode(into, rows + first, chosen, count)
    else:
        portable_encode(into, rows + first, chosen, count)

cdef inline void half_sum(short *into, short (*codes)[UNITS]) noexcept nogil:
    # Every code is a multiple of 64, so quarters add up exactly within 16 bits.
    cdef short[UNITS] total
    cdef int unit
    for unit in range(UNITS):
        total[unit] = (codes[0][unit] >> 2) + (codes[1][unit] >> 2) + (codes[2][unit] >> 2) + (codes[3][unit] >> 2)
    for unit in range(UNITS):
        into[unit] = 32767 if total[unit] > 16383 else 2 * total[unit]

cdef inline void rectify(short *into, const short *total) noexcept nogil:
    cdef short[UNITS] values
    cdef int unit
    for unit in range(UNITS):
        values[unit] = 0 if total[unit] < 0 else 8191 if total[unit] > 8191 else total[unit]
    for unit in range(UNITS):
        into[unit] = 4 * values[unit]

cdef inline void clear(short *into) noexcept nogil:
    cdef int unit
    for unit in range(UNITS):
        into[unit] = 0

cdef inline void add_block(bint avx2, short *total, const short *inputs, short (*blocks)[UNITS], int block) noexcept nogil:
    if avx2:
        avx2_block(total, inputs, blocks[block * BLOCK_ROWS])
    else:
        portable_block(total, inputs, blocks[block * BLOCK_ROWS])

cdef inline int gated_score(
    bint avx2, const short *base, const short *more, const short *gate,
    signed char (*rows)[UNITS], int first, const short *chosen, int count
) noexcept nogil:
    if avx2:
        return avx2_score(base, more, gate, rows + first, chosen, count)
    return portable_score(base, more, gate, rows + first, chosen, count)
