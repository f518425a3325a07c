/* Run every form of the kernel's arithmetic that this processor has on seeded numbers, and print a checksum and
 * a time for each. The checksums must all be equal, on every processor and with every compiler.
 *
 *     cc -O2 -I engine/search tools/checks/vectors.c -o vectors && ./vectors
 */
#include <stdio.h>
#include <time.h>

#include "vectors.h"

enum { ROWS = 256, ROUNDS = 20000, MOST_CHOSEN = 40 };
static unsigned long long state;
static short rows[ROWS * VECTOR_WORDS], layer[VECTOR_UNITS * VECTOR_WORDS + VECTOR_UNITS];

static short drawn(int most) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (short)((int)(state >> 33) % (2 * most + 1) - most);
}

static void fill_words(short *words, int count) {
    for (int at = 0; at < count; at++) {
        int high = drawn(127);
        words[at] = (short)(256 * high + drawn(127));
    }
}

static unsigned checksum(int bits) {
    short sums[VECTOR_UNITS], code[VECTOR_UNITS], total[VECTOR_UNITS] = {0}, nothing[VECTOR_UNITS] = {0};
    short chosen[MOST_CHOSEN];
    unsigned sum = 0;
    state = 1;
    fill_words(rows, ROWS * VECTOR_WORDS);
    fill_words(layer, VECTOR_UNITS * VECTOR_WORDS + VECTOR_UNITS);
    for (int round = 0; round < ROUNDS; round++) {
        int count = round % MOST_CHOSEN;
        for (int at = 0; at < count; at++) chosen[at] = drawn(127) + 128;
        any_sum_rows(bits, sums, nothing, rows, chosen, count);
        any_encode(bits, code, sums, rows, chosen, count / 2);
        any_dense(bits, total, total, code, layer);
        any_dense(bits, total, total, total, layer);
        sum = 31 * sum + (unsigned)any_score(bits, total, sums, code, rows, chosen, count);
        EACH_UNIT sum = 31 * sum + (unsigned short)total[unit];
    }
    return sum;
}

int main(void) {
    int differs = 0;
    for (int bits = 0; bits <= vector_bits(); bits = bits ? 2 * bits : 128) {
        clock_t began = clock();
        unsigned sum = checksum(bits);
        printf("%d bits: %08x in %.3f s\n", bits, sum, (double)(clock() - began) / CLOCKS_PER_SEC);
        differs |= sum != checksum(0);
    }
    return differs;
}
