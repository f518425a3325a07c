# The C twins of vectors.py, which explains them. Each heavy one has a portable form and one each for AVX2 and AVX-512.
from engine.kernel.inline cimport BLOCK_ROWS, ROWS, UNITS, WEIGHT_BYTES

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
    static inline int cpu_vector_bits(void) {
        return __builtin_cpu_supports("avx512bw") ? 512 : __builtin_cpu_supports("avx2") ? 256 : 0;
    }
    #define FOR_256 __attribute__((target("avx2"), noinline, unused)) static
    #define FOR_512 __attribute__((target("avx512bw"), noinline, unused)) static
    #define OP(BITS, name) _mm##BITS##_##name
    #define EACH_PART(BITS) _Pragma("GCC unroll 8") for (int part = 0; part < 2048 / BITS; part++)
    #define PART(BITS, array) _mm##BITS##_loadu_si##BITS((const __m##BITS##i *)(array) + part)
    #define STORE(BITS, array, value) _mm##BITS##_storeu_si##BITS((__m##BITS##i *)(array) + part, value)
    #define HALF_256(array) _mm_loadu_si128((const __m128i *)(array) + part)
    #define HALF_512(array) PART(256, array)
    #define SUM_ROWS(BITS) \
        __m##BITS##i total[2048 / BITS], zero = OP(BITS, set1_epi16)(0); \
        EACH_PART(BITS) total[part] = zero; \
        for (int at = 0; at < count; at++) EACH_PART(BITS) total[part] = OP(BITS, add_epi16)( \
            total[part], OP(BITS, cvtepi8_epi16)(HALF_##BITS(rows[chosen[at]])));

    /* A bit for each of 32 inputs that is above zero. */
    #define ACTIVE_256(inputs) (unsigned)_mm256_movemask_epi8(_mm256_cmpgt_epi8(_mm256_permute4x64_epi64( \
        _mm256_packs_epi16(PART(256, inputs), PART(256, inputs + 16)), 216), _mm256_setzero_si256()))
    #define ACTIVE_512(inputs) _mm512_cmpgt_epi16_mask(PART(512, inputs), _mm512_setzero_si512())

    #define VECTOR_FORMS(BITS) \
    FOR_##BITS void encode_##BITS(short *into, Rows rows, const short *chosen, int count) { \
        SUM_ROWS(BITS) \
        EACH_PART(BITS) STORE(BITS, into, OP(BITS, slli_epi16)( \
            OP(BITS, min_epi16)(OP(BITS, max_epi16)(total[part], zero), OP(BITS, set1_epi16)(511)), 6)); \
    } \
    FOR_##BITS void block_##BITS(short *into, const short *inputs, const short *block) { \
        __m##BITS##i total[2048 / BITS]; \
        int count = 0, part = 0; \
        EACH_PART(BITS) total[part] = OP(BITS, add_epi16)(PART(BITS, into), PART(BITS, block + 128 * 128)); \
        for (int half = 0; half < 2; half++, inputs += 64, block += 64 * 128) { \
            unsigned long long active = ACTIVE_##BITS(inputs) | (unsigned long long)ACTIVE_##BITS(inputs + 32) << 32; \
            for (; active; active &= active - 1, count++) { \
                int at = __builtin_ctzll(active); \
                __m##BITS##i value = OP(BITS, set1_epi16)(inputs[at]); \
                EACH_PART(BITS) total[part] = OP(BITS, add_epi16)( \
                    total[part], OP(BITS, mulhi_epi16)(value, PART(BITS, block + 128 * at))); \
            } \
        } \
        EACH_PART(BITS) STORE(BITS, into, OP(BITS, add_epi16)(total[part], OP(BITS, set1_epi16)(count / 2))); \
    } \
    FOR_##BITS int score_##BITS( \
        const short *base, const short *more, const short *gate, Rows rows, const short *chosen, int count \
    ) { \
        SUM_ROWS(BITS) \
        union { __m##BITS##i whole; unsigned lanes[BITS / 32]; } sums = {zero}; \
        unsigned score = 0; \
        EACH_PART(BITS) sums.whole = OP(BITS, add_epi32)(sums.whole, OP(BITS, madd_epi16)(PART(BITS, gate), \
            OP(BITS, max_epi16)(zero, OP(BITS, add_epi16)( \
                OP(BITS, slli_epi16)(total[part], 4), OP(BITS, add_epi16)(PART(BITS, base), PART(BITS, more)))))); \
        for (int lane = 0; lane < BITS / 32; lane++) score += sums.lanes[lane]; \
        return (int)score; \
    }
    VECTOR_FORMS(256)
    VECTOR_FORMS(512)
    #define FORM(bits, name) (bits == 512 ? name##_512 : bits == 256 ? name##_256 : portable_##name)
    #else
    static inline int cpu_vector_bits(void) { return 0; }
    #define FORM(bits, name) portable_##name
    #endif
    #define any_encode(bits, ...) FORM(bits, encode)(__VA_ARGS__)
    #define any_block(bits, ...) FORM(bits, block)(__VA_ARGS__)
    #define any_score(bits, ...) FORM(bits, score)(__VA_ARGS__)
    """
    int vector_bits "cpu_vector_bits"() nogil
    void any_encode(int bits, short *into, const signed char (*rows)[UNITS], const short *chosen, int count) nogil
    void any_block(int bits, short *into, const short *inputs, const short *block) nogil
    int any_score(int, const short *, const short *, const short *, const signed char (*)[UNITS], const short *, int) nogil
    void *memcpy(void *into, const void *source, size_t count) nogil

ctypedef signed char[UNITS] ByteRow
ctypedef short[UNITS] ShortRow

cdef inline ByteRow *first_layer_of(char *memory, const char *data) noexcept nogil:
    return <ByteRow *>memcpy(memory + -<size_t>memory % 64, data, ROWS * UNITS)

cdef inline ShortRow *blocks_of(char *memory, const char *data) noexcept nogil:
    cdef int start = ROWS * UNITS
    return <ShortRow *>memcpy(memory + -<size_t>memory % 64 + start, data + start, WEIGHT_BYTES - start)

cdef inline void encode(int bits, short *into, ByteRow *rows, int first, const short *chosen, int count) noexcept nogil:
    any_encode(bits, into, rows + first, chosen, count)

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

cdef inline void add_block(int bits, short *total, const short *inputs, ShortRow *blocks, int block) noexcept nogil:
    any_block(bits, total, inputs, blocks[block * BLOCK_ROWS])

cdef inline int gated_score(
    int bits, const short *base, const short *more, const short *gate,
    ByteRow *rows, int first, const short *chosen, int count
) noexcept nogil:
    return any_score(bits, base, more, gate, rows + first, chosen, count)
