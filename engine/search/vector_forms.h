/* The functions of vectors.h for one kind of vector, which it defines before including this.
 *
 * A row of words is a few vectors, or parts. Each part has two totals: `low` for the weights in its low bytes, and
 * `high` for the others. The steps are written out by macros, since MSVC keeps an array of vectors out of registers.
 */
#define LANES_A_PART (BITS / 16)
#define LOW(array, part) ((array) + LANES_A_PART * part)
#define HIGH(array, part) ((array) + VECTOR_WORDS + LANES_A_PART * part)
#define CLIPPED(values, most) LEAST(MOST(values, REPEATED(0)), REPEATED(most))

/* Whole words are added up, and so are their high weights. The difference gives the low ones. */
#define BEGIN_ROWS(part) VECTOR low##part = REPEATED(0), high##part = REPEATED(0);
#define ADD_ROW(part) { \
    VECTOR pairs = LOAD(LOW(row, part)); \
    low##part = ADD(low##part, pairs); \
    high##part = ADD(high##part, ROUNDED_PRODUCT(pairs, REPEATED(128))); \
}
#define END_ROWS(part) low##part = SUBTRACT(low##part, SHIFT_LEFT(high##part, 8));
#define SUM_ROWS \
    EACH_PART(BEGIN_ROWS) \
    for (int at = 0; at < count; at++) { \
        const short *row = rows + chosen[at] * VECTOR_WORDS; \
        EACH_PART(ADD_ROW) \
    } \
    EACH_PART(END_ROWS)
#define ADD_START(part) \
    low##part = ADD(low##part, LOAD(LOW(start, part))); \
    high##part = ADD(high##part, LOAD(HIGH(start, part)));
#define STORE_PART(part) STORE(LOW(into, part), low##part); STORE(HIGH(into, part), high##part);

FUNCTION void NAMED(sum_rows, BITS)(short *into, const short *start, const short *rows, const short *chosen, int count) {
    SUM_ROWS
    EACH_PART(ADD_START)
    EACH_PART(STORE_PART)
    FINISH
}

#define ACTIVATE(part) \
    low##part = SHIFT_LEFT(CLIPPED(low##part, MOST_ROW_SUM), ROW_SUM_SHIFT); \
    high##part = SHIFT_LEFT(CLIPPED(high##part, MOST_ROW_SUM), ROW_SUM_SHIFT);

FUNCTION void NAMED(encode, BITS)(short *into, const short *start, const short *rows, const short *chosen, int count) {
    SUM_ROWS
    EACH_PART(ADD_START)
    EACH_PART(ACTIVATE)
    EACH_PART(STORE_PART)
    FINISH
}

/* Two neighbouring vectors of inputs at a time. `active` gets a bit for each that is above zero. */
#define CLIP_INPUTS(part) { \
    enum { first = 2 * LANES_A_PART * part }; \
    VECTOR one = CLIPPED(LOAD(inputs + first), MOST_ACTIVATION); \
    VECTOR two = CLIPPED(LOAD(inputs + first + LANES_A_PART), MOST_ACTIVATION); \
    STORE(values + first, one); \
    STORE(values + first + LANES_A_PART, two); \
    active[first / 64] |= (unsigned long long)POSITIVE(one, two) << first % 64; \
}
#define BEGIN_DENSE(part) VECTOR low##part = LOAD(LOW(bias, part)), high##part = LOAD(HIGH(bias, part));
#define ADD_INPUT(part) { \
    VECTOR pairs = LOAD(LOW(row, part)); \
    low##part = ADD(low##part, ROUNDED_PRODUCT(value, SHIFT_LEFT(pairs, 8))); \
    high##part = ADD(high##part, ROUNDED_PRODUCT(value, pairs)); \
}

FUNCTION void NAMED(dense, BITS)(short *into, const short *start, const short *inputs, const short *layer) {
    const short *bias = layer + VECTOR_UNITS * VECTOR_WORDS;
    short values[VECTOR_UNITS];
    unsigned long long active[2] = {0, 0};
    EACH_PART(CLIP_INPUTS)
    EACH_PART(BEGIN_DENSE)
    for (int half = 0; half < 2; half++) {
        for (unsigned long long left = active[half]; left; left &= left - 1) {
            size_t at = 64 * half + (unsigned)lowest_bit(left);
            const short *row = layer + at * VECTOR_WORDS;
            VECTOR value = REPEATED(values[at]);
            EACH_PART(ADD_INPUT)
        }
    }
    EACH_PART(ADD_START)
    EACH_PART(STORE_PART)
    FINISH
}

#define ADD_GATED(HALF, own, part) { \
    VECTOR unit = ADD(SHIFT_LEFT(own, ROW_SUM_SHIFT), ADD(LOAD(HALF(base, part)), LOAD(HALF(more, part)))); \
    sums = ADD_PRODUCTS(sums, MOST(unit, REPEATED(0)), LOAD(HALF(gate, part))); \
}
#define SCORE_PART(part) ADD_GATED(LOW, low##part, part) ADD_GATED(HIGH, high##part, part)

FUNCTION int NAMED(score, BITS)(
    const short *base, const short *more, const short *gate, const short *rows, const short *chosen, int count
) {
    SUMS sums = NO_SUMS;
    SUM_ROWS
    EACH_PART(SCORE_PART)
    int score = TOTAL(sums);
    FINISH
    return score;
}

#undef BITS
#undef FUNCTION
#undef RAW
#undef INTRINSIC
#undef RAW_LOAD
#undef RAW_STORE
#undef EACH_PART
#undef RAW_POSITIVE
#undef TOTAL
#undef FINISH
