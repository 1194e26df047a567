/* One program for the native compiler and for Emscripten.
 *
 *   example                 two parties agree on a key, and one signs
 *   example check FILE      runs the test vectors in FILE, then every way to misuse the API
 *   example time [CURVE]    prints the time of each operation as JSON
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "example.h"

void require(FourfoldStatus status) {
    if (status != FOURFOLD_OK) {
        fprintf(stderr, "%s\n", fourfold_status_message(status));
        exit(EXIT_FAILURE);
    }
}

Party new_party(const FourfoldCurve *curve) {
    Party party = {.public_key_length = sizeof party.public_key};
    require(fourfold_keygen(curve, party.secret_key, party.public_key, &party.public_key_length));
    return party;
}

static bool demonstrate(void) {
    const FourfoldCurve *curve = fourfold_curve("ted127");
    Party alice = new_party(curve), bob = new_party(curve);

    uint8_t hers[FOURFOLD_SHARED_SECRET_LENGTH], his[FOURFOLD_SHARED_SECRET_LENGTH];
    require(fourfold_get_shared_secret(curve, alice.secret_key, bob.public_key, bob.public_key_length, hers));
    require(fourfold_get_shared_secret(curve, bob.secret_key, alice.public_key, alice.public_key_length, his));
    bool agreed = memcmp(hers, his, sizeof his) == 0;
    puts(agreed ? "Alice and Bob have the same key." : "Alice and Bob have different keys.");

    const uint8_t message[] = "hello";
    uint8_t signature[FOURFOLD_MAX_SIGNATURE_LENGTH];
    size_t length = sizeof signature;
    require(fourfold_sign(curve, message, sizeof message, alice.secret_key, NULL, signature, &length));
    require(fourfold_verify(curve, signature, length, message, sizeof message, alice.public_key,
                            alice.public_key_length));
    puts("Alice's signature is valid.");
    return agreed;
}

int main(int count, char **arguments) {
    if (count == 1) return demonstrate() ? EXIT_SUCCESS : EXIT_FAILURE;
    if (count == 3 && strcmp(arguments[1], "check") == 0) return check(arguments[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
    if (count <= 3 && strcmp(arguments[1], "time") == 0) {
        print_times(count == 3 ? arguments[2] : "ted127");
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "usage: example [check FILE | time [CURVE]]\n");
    return 2;
}
