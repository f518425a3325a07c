/* The network's gradient on a processor. network.py compiles and calls it.
 *
 * It mirrors engine/kernel's Trunk, Policy and Critic in floats, one deal and one layer at a time, so that a
 * layer's weights stay in the cache. Inputs that are zero are skipped. The sizes come as -D options.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define EACH_UNIT for (int unit = 0; unit < UNITS; unit++)
#define EACH_CHOICE for (int at = 0; at < count; at++)
#define MOVE_ROW (MOVE_SIZE + 2)
#define VALUES (MAX_SEATS * RESULTS)

typedef float Vector[UNITS] __attribute__((aligned(32)));
typedef float Part __attribute__((vector_size(32)));
typedef struct { Vector rows[ROWS], blocks[BLOCKS][UNITS + 1]; } Weights;
typedef struct { short step, moves, chosen, turn, seats, decks, led; } Facts;
typedef struct { const Facts *facts; const short *bags; const float *points; const short *moves; const float *results; } Log;
typedef struct { float look_ahead, policy_look_ahead, entropy_bonus, branch_share, branch_slope, branch_scale, critic_share, shrink, critic_shrink, result_weights[RESULTS]; } Options;
typedef struct { Vector codes[BAGS][LONGEST_DEAL], sides[LONGEST_DEAL], led[LONGEST_DEAL], hidden[3][LONGEST_DEAL]; } Trunk;

typedef struct {
    Trunk policy, critic, back;
    Vector total[LONGEST_DEAL], base[LONGEST_DEAL], gate[LONGEST_DEAL], by_suit[SUITS][LONGEST_DEAL];
    Vector inputs[MAX_MOVES];
    char is_led[LONGEST_DEAL], uses[SUITS][LONGEST_DEAL];
    float values[LONGEST_DEAL + 1][VALUES], gains[LONGEST_DEAL];
} Room;

static const int widths[2 * BAGS] = {WIDTHS};

static inline float sum_of(Part part) {
    part += __builtin_shufflevector(part, part, 4, 5, 6, 7, 0, 1, 2, 3);
    part += __builtin_shufflevector(part, part, 2, 3, 0, 1, 6, 7, 4, 5);
    return part[0] + part[1];
}

static int active(const float *inputs, unsigned char *places) {
    int count = 0;
    EACH_UNIT { places[count] = unit; count += inputs[unit] > 0; }
    return count;
}

static void dense(int count, const char *used, const Vector *inputs, const Vector *block, Vector *into) {
    EACH_CHOICE {
        if (used && !used[at]) continue;
        unsigned char places[UNITS + 1];
        int found = active(inputs[at], places);
        for (int half = 0; half < UNITS / 8; half += 8) {
            Part sum[8], *out = (Part *)into[at] + half;
            for (int part = 0; part < 8; part++) sum[part] = out[part] + ((Part *)block[UNITS])[half + part];
            for (int each = 0; each < found; each++) {
                const Part *row = (const Part *)block[places[each]] + half;
                for (int part = 0; part < 8; part++) sum[part] += inputs[at][places[each]] * row[part];
            }
            for (int part = 0; part < 8; part++) out[part] = sum[part];
        }
    }
}

/* Adds to the block's gradient, and to that of the inputs that are active. It takes one row at a time for a
 * batch of choices, so that the row's gradient stays in registers. */
static void dense_back(
    int count, const char *used, const Vector *inputs, const Vector *block, const Vector *slopes, Vector *learned, Vector *into
) {
    for (int next = 0; next < count;) {
        unsigned users[UNITS] = {0};
        int batch[32];
        for (int size = 0; size < 32 && next < count; next++) {
            if (used && !used[next]) continue;
            EACH_UNIT users[unit] |= (unsigned)(inputs[next][unit] > 0) << size;
            EACH_UNIT learned[UNITS][unit] += slopes[next][unit];
            batch[size++] = next;
        }
        EACH_UNIT for (int half = 0; half < UNITS / 8 && users[unit]; half += 8) {
            const Part *row = (const Part *)block[unit] + half;
            Part change[8], *out = (Part *)learned[unit] + half;
            for (int part = 0; part < 8; part++) change[part] = out[part];
            for (unsigned left = users[unit]; left; left &= left - 1) {
                int at = batch[__builtin_ctz(left)];
                Part sums[2] = {{0}};
                for (int part = 0; part < 8; part++) {
                    Part slope = ((const Part *)slopes[at])[half + part];
                    change[part] += inputs[at][unit] * slope;
                    sums[part % 2] += row[part] * slope;
                }
                into[at][unit] += sum_of(sums[0] + sums[1]);
            }
            for (int part = 0; part < 8; part++) out[part] = change[part];
        }
    }
}

static void add_rows(float *into, const Vector *rows, const short *bag, int width) {
    for (int half = 0; half < UNITS / 8; half += 8) {
        Part sum[8], *out = (Part *)into + half;
        for (int part = 0; part < 8; part++) sum[part] = out[part];
        for (int each = 0; each < width && bag[each]; each++)
            for (int part = 0; part < 8; part++) sum[part] += ((const Part *)rows[bag[each]])[half + part];
        for (int part = 0; part < 8; part++) out[part] = sum[part];
    }
}

static void rows_back(const float *restrict slope, Vector *restrict rows, const short *bag, int width) {
    for (int each = 0; each < width && bag[each]; each++) EACH_UNIT rows[bag[each]][unit] += slope[unit];
}

static void rectify(int count, const Vector *from, Vector *into) {
    EACH_CHOICE EACH_UNIT into[at][unit] = fminf(fmaxf(from[at][unit], 0), 8);
}

static void clear(int count, Vector *vectors) { memset(vectors, 0, count * sizeof(Vector)); }

static int column_of(int bag) { return bag ? column_of(bag - 1) + widths[bag - 1] : 0; }

/* `net` is 0 for the policy and 1 for the critic. */
static int first_row(int net, int bag) { return (4 * net + (bag < TRUMPS ? 0 : bag - TRUMPS + 1)) * GROUP_ROWS; }

static void trunk(Room *room, const Weights *weights, Log log, int count, int net, Trunk *own) {
    const Vector (*blocks)[UNITS + 1] = weights->blocks + 9 * net;
    int stride = column_of(2 * BAGS);
    for (int bag = 0; bag < BAGS; bag++) {
        const short *bags = log.bags + column_of(net * BAGS + bag);
        clear(count, own->codes[bag]);
        EACH_CHOICE add_rows(own->codes[bag][at], weights->rows + first_row(net, bag), bags + at * stride, widths[net * BAGS + bag]);
        rectify(count, own->codes[bag], own->codes[bag]);
    }
    EACH_CHOICE {
        EACH_UNIT own->sides[at][unit] = fminf(
            8, (own->codes[0][at][unit] + own->codes[1][at][unit] + own->codes[2][at][unit] + own->codes[3][at][unit]) / 2);
        if ((room->is_led[at] = log.facts[at].led >= 0)) memcpy(own->led[at], own->codes[log.facts[at].led][at], sizeof(Vector));
    }
    clear(count, room->total);
    dense(count, NULL, own->sides, blocks[0], room->total);
    dense(count, NULL, own->codes[TRUMPS], blocks[1], room->total);
    dense(count, NULL, own->codes[SUITS], blocks[2], room->total);
    dense(count, room->is_led, own->led, blocks[3], room->total);
    for (int layer = 0; layer < 2; layer++) {
        rectify(count, room->total, own->hidden[layer]);
        dense(count, NULL, own->hidden[layer], blocks[4 + layer], room->total);
    }
    rectify(count, room->total, own->hidden[2]);
}

/* The heads have left their slopes in room->back: in hidden[2], and in the codes. */
static void trunk_back(Room *room, const Weights *weights, Weights *learned, Log log, int count, int net, Trunk *own, float shrink) {
    const Vector (*blocks)[UNITS + 1] = weights->blocks + 9 * net;
    Vector (*changes)[UNITS + 1] = learned->blocks + 9 * net, *slopes = room->back.hidden[2];
    Trunk *back = &room->back;
    int stride = column_of(2 * BAGS);
    /* A unit at its ceiling is pushed no higher. */
    EACH_CHOICE EACH_UNIT {
        float total = room->total[at][unit];
        slopes[at][unit] = (total < 8 ? slopes[at][unit] : fminf(slopes[at][unit], 0)) - shrink * total;
    }
    for (int layer = 1; layer >= 0; layer--) {
        clear(count, back->hidden[layer]);
        dense_back(count, NULL, own->hidden[layer], blocks[4 + layer], slopes, changes[4 + layer], back->hidden[layer]);
        EACH_CHOICE EACH_UNIT slopes[at][unit] += back->hidden[layer][at][unit];
    }
    clear(count, back->sides);
    clear(count, back->led);
    dense_back(count, NULL, own->sides, blocks[0], slopes, changes[0], back->sides);
    dense_back(count, NULL, own->codes[TRUMPS], blocks[1], slopes, changes[1], back->codes[TRUMPS]);
    dense_back(count, NULL, own->codes[SUITS], blocks[2], slopes, changes[2], back->codes[SUITS]);
    dense_back(count, room->is_led, own->led, blocks[3], slopes, changes[3], back->led);
    for (int bag = 0; bag < BAGS; bag++) {
        const short *bags = log.bags + column_of(net * BAGS + bag);
        EACH_CHOICE {
            float *slope = back->codes[bag][at], of_sides = bag < TRUMPS ? 0.5f : 0, of_led = log.facts[at].led == bag;
            EACH_UNIT {
                float sum = slope[unit] + of_sides * back->sides[at][unit] + of_led * back->led[at][unit];
                slope[unit] = own->codes[bag][at][unit] > 0 && (own->codes[bag][at][unit] < 8 || sum < 0) ? sum : 0;
            }
            rows_back(slope, learned->rows + first_row(net, bag), bags + at * stride, widths[net * BAGS + bag]);
        }
    }
}

static void clear_slopes(Room *room, int count) {
    clear(count, room->back.hidden[2]);
    for (int bag = 0; bag < BAGS; bag++) clear(count, room->back.codes[bag]);
}

/* Fewer decks swing more levels for the same skill, and would drown the others. */
static float share_of(Facts facts) { return sqrtf(facts.decks / 4.0f); }

/* It learns the faded sum of its later surprises. Faded faster, they are each choice's gain (GAE). */
static void teach_critic(Room *room, const Weights *weights, Weights *learned, Log log, int count, const Options *options) {
    float surprises[VALUES] = {0}, gains[MAX_SEATS] = {0};
    int seats = log.facts->seats;
    trunk(room, weights, log, count, 1, &room->critic);
    clear(count, room->base);
    dense(count, NULL, room->critic.hidden[2], weights->blocks[BLOCKS - 1], room->base);
    memcpy(room->values[count], log.results, sizeof surprises);
    for (int at = count - 1; at >= 0; at--) {
        Vector slope = {0};
        for (int seat = 0; seat < seats; seat++) {
            gains[seat] *= options->policy_look_ahead;
            for (int kind = 0; kind < RESULTS; kind++) {
                int own = seat * RESULTS + kind, output = (seat - log.facts[at].turn + seats) % seats * RESULTS + kind;
                room->values[at][own] = room->base[at][output] / 4 + (kind == RESULTS - 1) * log.points[at * MAX_SEATS + seat];
                float surprise = options->result_weights[kind] * (room->values[at + 1][own] - room->values[at][own]);
                surprises[own] = surprise + options->look_ahead * surprises[own];
                gains[seat] += surprise;
                slope[output] = share_of(*log.facts) * options->critic_share * surprises[own] / (2 * seats);
            }
        }
        room->gains[at] = gains[log.facts[at].turn];
        memcpy(room->base[at], slope, sizeof slope);
    }
    clear_slopes(room, count);
    dense_back(count, NULL, room->critic.hidden[2], weights->blocks[BLOCKS - 1], room->base, learned->blocks[BLOCKS - 1], room->back.hidden[2]);
    trunk_back(room, weights, learned, log, count, 1, &room->critic, options->critic_shrink);
}

/* Of two moves that were both tried, the better is pulled up by its lead, less what their odds foretold. */
static float branch_pull(Facts facts, const short *moves, const float *logs, int move, const Options *options) {
    const short *results = moves + MOVE_ROW - 1;
    float pull = 0, tried = 0;
    if (results[move * MOVE_ROW] == UNTRIED) return 0;
    for (int other = 0; other < facts.moves; other++) {
        if (results[other * MOVE_ROW] == UNTRIED) continue;
        float lead = (results[move * MOVE_ROW] - results[other * MOVE_ROW]) / 8000.0f, odds = logs[move] - logs[other];
        pull += lead - fabsf(lead) * tanhf(options->branch_scale * odds) - options->branch_slope * odds;
        tried++;
    }
    return pull / tried;
}

/* Turns one choice's base, gate and suit vectors into their slopes. Returns its entropy. */
static float teach_choice(Room *room, const Weights *weights, Weights *learned, Facts facts, const short *moves, int at, const Options *options) {
    float logs[MAX_MOVES], most = -1e9f, sum = 0, entropy = 0;
    Vector gate;
    memcpy(gate, room->gate[at], sizeof gate);
    for (int move = 0; move < facts.moves; move++) {
        const short *bag = moves + move * MOVE_ROW;
        float *inputs = room->inputs[move], score = 0;
        EACH_UNIT inputs[unit] = room->base[at][unit] + room->by_suit[bag[MOVE_SIZE]][at][unit];
        add_rows(inputs, weights->rows + 3 * GROUP_ROWS, bag, MOVE_SIZE);
        EACH_UNIT score += fmaxf(inputs[unit], 0) * gate[unit];
        most = fmaxf(most, logs[move] = score / 8);
    }
    for (int move = 0; move < facts.moves; move++) sum += expf(logs[move] - most);
    for (int move = 0; move < facts.moves; move++) {
        logs[move] -= most + logf(sum);
        entropy -= expf(logs[move]) * logs[move];
    }
    EACH_UNIT {
        room->base[at][unit] *= -options->shrink;
        room->gate[at][unit] *= -options->shrink;
    }
    for (int suit = 0; suit < SUITS; suit++) clear(1, &room->by_suit[suit][at]);
    for (int move = 0; move < facts.moves; move++) {
        const short *bag = moves + move * MOVE_ROW;
        float chance = expf(logs[move]);
        float pull = room->gains[at] * ((move == facts.chosen) - chance) - options->entropy_bonus * chance * (logs[move] + entropy);
        pull += options->branch_share * branch_pull(facts, moves, logs, move, options);
        if (fabsf(pull) < 1e-6f) continue;
        Vector slope;
        pull *= share_of(facts) / 8;
        EACH_UNIT {
            slope[unit] = room->inputs[move][unit] > 0 ? pull * gate[unit] : 0;
            room->gate[at][unit] += pull * fmaxf(room->inputs[move][unit], 0);
            room->base[at][unit] += slope[unit];
            room->by_suit[bag[MOVE_SIZE]][at][unit] += slope[unit];
        }
        rows_back(slope, learned->rows + 3 * GROUP_ROWS, bag, MOVE_SIZE);
    }
    return entropy;
}

static float teach_policy(Room *room, const Weights *weights, Weights *learned, Log *log, int count, const Options *options) {
    Trunk *own = &room->policy;
    float entropy = 0;
    const short *moves = log->moves;
    memset(room->uses, 0, sizeof room->uses);
    EACH_CHOICE for (int move = 0; move < log->facts[at].moves; move++, moves += MOVE_ROW) room->uses[moves[MOVE_SIZE]][at] = 1;
    trunk(room, weights, *log, count, 0, own);
    clear(count, room->base);
    clear(count, room->gate);
    dense(count, NULL, own->hidden[2], weights->blocks[6], room->base);
    dense(count, NULL, own->hidden[2], weights->blocks[7], room->gate);
    for (int suit = 0; suit < SUITS; suit++) {
        clear(count, room->by_suit[suit]);
        dense(count, room->uses[suit], own->codes[suit], weights->blocks[8], room->by_suit[suit]);
    }
    EACH_CHOICE {
        entropy += teach_choice(room, weights, learned, log->facts[at], log->moves, at, options);
        log->moves += log->facts[at].moves * MOVE_ROW;
    }
    clear_slopes(room, count);
    dense_back(count, NULL, own->hidden[2], weights->blocks[6], room->base, learned->blocks[6], room->back.hidden[2]);
    dense_back(count, NULL, own->hidden[2], weights->blocks[7], room->gate, learned->blocks[7], room->back.hidden[2]);
    for (int suit = 0; suit < SUITS; suit++)
        dense_back(count, room->uses[suit], own->codes[suit], weights->blocks[8], room->by_suit[suit], learned->blocks[8], room->back.codes[suit]);
    trunk_back(room, weights, learned, *log, count, 0, own, options->shrink);
    return entropy;
}

size_t room_size(void) { return sizeof(Room); }

/* Adds the way uphill to `learned`, and the sums of the squared gains and the entropies to `figures`. */
void add_gradient(Room *room, const Weights *weights, Weights *learned, const Log *whole, int choices, const Options *options, double *figures) {
    Log log = *whole;
    for (int count; choices > 0; choices -= count) {
        for (count = 1; count < choices && log.facts[count].step; count++) {}
        teach_critic(room, weights, learned, log, count, options);
        figures[1] += teach_policy(room, weights, learned, &log, count, options);
        EACH_CHOICE figures[0] += room->gains[at] * room->gains[at];
        log.facts += count;
        log.bags += count * column_of(2 * BAGS);
        log.points += count * MAX_SEATS;
        log.results += VALUES;
    }
}

/* One step of AdamW on numbers `start` to `stop`, from several gradients, which it clears. It leaves the weights
 * as the kernel has them, both in `rounded` and in `packed`. `state` is the weights, and then their two moments.
 */
void update(float *state, float **gradients, int count, int start, int stop, float rate, float row_rate, float critic_rate, float *rounded, signed char *packed) {
    const int all = sizeof(Weights) / sizeof(float), first_layer = ROWS * UNITS;
    for (int row = start / UNITS; row < stop / UNITS; row++) {
        float *restrict weights = state + row * UNITS, *restrict mean = weights + all, *restrict square = mean + all;
        int is_bias = row >= ROWS && (row - ROWS) % (UNITS + 1) == UNITS;
        float step = row < ROWS ? row_rate : rate, scale = row < ROWS ? 64 : is_bias ? 1024 : 16384;
        if (row < ROWS ? row >= first_row(1, 0) : row >= ROWS + 9 * (UNITS + 1)) step *= critic_rate;
        Vector slope = {0};
        EACH_CHOICE {
            EACH_UNIT slope[unit] += gradients[at][row * UNITS + unit];
            memset(gradients[at] + row * UNITS, 0, sizeof(Vector));
        }
        EACH_UNIT {
            mean[unit] += 0.1f * (slope[unit] - mean[unit]);
            square[unit] += 0.005f * (slope[unit] * slope[unit] - square[unit]);
            float moved = weights[unit] * (1 - 0.01f * step) + step * mean[unit] / (sqrtf(square[unit]) + 1e-4f);
            weights[unit] = fminf(fmaxf(moved, -1.98f), 1.98f);
            slope[unit] = rintf(weights[unit] * scale);
            rounded[row * UNITS + unit] = slope[unit] / scale;
        }
        if (row < ROWS) EACH_UNIT packed[row * UNITS + unit] = slope[unit];
        else EACH_UNIT ((short *)(packed + first_layer))[row * UNITS - first_layer + unit] = slope[unit];
    }
}
