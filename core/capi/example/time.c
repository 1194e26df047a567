/* Times each operation through the C API, on many keys, in interleaved rounds. Under Emscripten only the
 * clock leaves WebAssembly, twice in a round. */

#define _POSIX_C_SOURCE 199309L

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "example.h"

enum { INPUTS = 256, WARM_UP_ROUNDS = 4, ROUNDS = 21 };

static const FourfoldCurve *curve;
static Party parties[INPUTS];
static uint8_t signatures[INPUTS][FOURFOLD_MAX_SIGNATURE_LENGTH];
static size_t signature_length;

static const Party *peer_of(int i) { return &parties[(i + 1) % INPUTS]; }

static FourfoldStatus public_key(int i) {
    Party *party = &parties[i];
    return fourfold_get_public_key(curve, party->secret_key, true, party->public_key, &party->public_key_length);
}

static FourfoldStatus ecdh(int i) {
    uint8_t shared[FOURFOLD_SHARED_SECRET_LENGTH];
    const Party *peer = peer_of(i);
    return fourfold_get_shared_secret(curve, parties[i].secret_key, peer->public_key, peer->public_key_length,
                                      shared);
}

/* The message is 32 bytes of the peer's key. */
static FourfoldStatus sign(int i) {
    signature_length = sizeof signatures[i];
    return fourfold_sign(curve, peer_of(i)->public_key, 32, parties[i].secret_key, NULL, signatures[i],
                         &signature_length);
}

static FourfoldStatus verify(int i) {
    return fourfold_verify(curve, signatures[i], signature_length, peer_of(i)->public_key, 32,
                           parties[i].public_key, parties[i].public_key_length);
}

static const struct {
    const char *name;
    FourfoldStatus (*run)(int input);
} OPERATIONS[] = {{"public-key", public_key}, {"ecdh", ecdh}, {"sign", sign}, {"verify", verify}};

enum { OPERATION_COUNT = sizeof OPERATIONS / sizeof *OPERATIONS };

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static int ascending(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

void print_times(const char *curve_id) {
    curve = fourfold_curve(curve_id);
    for (int i = 0; i < INPUTS; i++) parties[i] = new_party(curve);

    double samples[OPERATION_COUNT][ROUNDS];
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        for (int operation = 0; operation < OPERATION_COUNT; operation++) {
            double start = nanoseconds();
            for (int i = 0; i < INPUTS; i++) require(OPERATIONS[operation].run(i));
            if (round >= 0) samples[operation][round] = (nanoseconds() - start) / INPUTS;
        }
    }

    for (int operation = 0; operation < OPERATION_COUNT; operation++) {
        double *sorted = samples[operation];
        qsort(sorted, ROUNDS, sizeof *sorted, ascending);
        double median = sorted[ROUNDS / 2], spread = (sorted[3 * ROUNDS / 4] - sorted[ROUNDS / 4]) / 2 / median;
        printf("%c\"%s\": {\"nanoseconds\": %.0f, \"spread\": %.3f}\n", operation ? ',' : '{',
               OPERATIONS[operation].name, median, spread);
    }
    puts("}");
}
