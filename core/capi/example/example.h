#ifndef EXAMPLE_H
#define EXAMPLE_H

#include "fourfold.h"

typedef struct {
    uint8_t secret_key[FOURFOLD_SECRET_KEY_LENGTH];
    uint8_t public_key[FOURFOLD_MAX_PUBLIC_KEY_LENGTH];
    size_t public_key_length;
} Party;

/* Ends the program with the status's message, unless it is success. */
void require(FourfoldStatus status);

Party new_party(const FourfoldCurve *curve);

bool check(const char *path);

void print_times(const char *curve_id);

#endif
