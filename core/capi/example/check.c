/* The test vectors, one on each line, with bytes in hexadecimal and "-" for none:
 *
 *   sign CURVE secret-key public-key uncompressed-key message extra-entropy signature
 *   ecdh CURVE secret-key peer shared-secret
 *   verify CURVE signature message public-key valid
 */

#include <stdio.h>
#include <string.h>

#include "example.h"

enum { MAX_FIELDS = 6, MAX_BYTES = 2048, STACK_TO_SEARCH = 40 * 1024 };

typedef struct {
    uint8_t bytes[MAX_BYTES];
    size_t length;
} Field;

static bool equals(const Field *expected, const uint8_t *bytes, size_t length) {
    return length == expected->length && memcmp(bytes, expected->bytes, length) == 0;
}

static bool has_public_key(const FourfoldCurve *curve, const Field *secret, bool compressed, const Field *key) {
    uint8_t bytes[FOURFOLD_MAX_PUBLIC_KEY_LENGTH];
    size_t length = sizeof bytes;
    return fourfold_get_public_key(curve, secret->bytes, compressed, bytes, &length) == FOURFOLD_OK &&
           equals(key, bytes, length);
}

static bool passes_sign(const FourfoldCurve *curve, const Field *fields) {
    const Field *secret = &fields[0], *message = &fields[3], *entropy = &fields[4];
    uint8_t signature[FOURFOLD_MAX_SIGNATURE_LENGTH];
    size_t length = sizeof signature;
    FourfoldStatus status = fourfold_sign(curve, message->bytes, message->length, secret->bytes,
                                          entropy->length ? entropy->bytes : NULL, signature, &length);
    return status == FOURFOLD_OK && equals(&fields[5], signature, length) &&
           has_public_key(curve, secret, true, &fields[1]) && has_public_key(curve, secret, false, &fields[2]);
}

static bool passes_ecdh(const FourfoldCurve *curve, const Field *fields) {
    const Field *secret = &fields[0], *peer = &fields[1], *expected = &fields[2];
    uint8_t shared[FOURFOLD_SHARED_SECRET_LENGTH];
    FourfoldStatus status = fourfold_get_shared_secret(curve, secret->bytes, peer->bytes, peer->length, shared);
    if (expected->length == 0) return status == FOURFOLD_INVALID_POINT;
    return status == FOURFOLD_OK && equals(expected, shared, sizeof shared);
}

static bool passes_verify(const FourfoldCurve *curve, const Field *fields) {
    const Field *signature = &fields[0], *message = &fields[1], *key = &fields[2], *valid = &fields[3];
    return fourfold_verify(curve, signature->bytes, signature->length, message->bytes, message->length,
                           key->bytes, key->length) ==
           (valid->bytes[0] ? FOURFOLD_OK : FOURFOLD_INVALID_SIGNATURE);
}

static bool passes(char *line) {
    static Field fields[MAX_FIELDS];
    memset(fields, 0, sizeof fields);
    const char *kind = strtok(line, " \r\n");
    const FourfoldCurve *curve = fourfold_curve(strtok(NULL, " \r\n"));
    if (!curve) return false;
    for (Field *field = fields; field < fields + MAX_FIELDS; field++) {
        const char *hex = strtok(NULL, " \r\n");
        size_t length = hex ? strlen(hex) / 2 : 0;
        if (length > MAX_BYTES) return false;
        for (field->length = 0; field->length < length; field->length++) {
            if (sscanf(hex + 2 * field->length, "%2hhx", &field->bytes[field->length]) != 1) return false;
        }
    }
    if (strcmp(kind, "sign") == 0) return passes_sign(curve, fields);
    if (strcmp(kind, "ecdh") == 0) return passes_ecdh(curve, fields);
    return strcmp(kind, "verify") == 0 && passes_verify(curve, fields);
}

static bool passes_vectors(FILE *file, const char *kernels) {
    static char line[4 * MAX_BYTES];
    int count = 0;
    for (rewind(file); fgets(line, sizeof line, file); count++) {
        if (!passes(line)) {
            fprintf(stderr, "line %d fails %s\n", count + 1, kernels);
            return false;
        }
    }
    printf("%d vectors pass %s\n", count, kernels);
    return count > 0;
}

#define EXPECT(condition) \
    if (!(condition)) return fprintf(stderr, "check.c:%d: expected %s\n", __LINE__, #condition), false

static bool reports_misuse(void) {
    const FourfoldCurve *curve = fourfold_curve("ls-e2");
    Party party = new_party(curve), other = new_party(curve);
    const uint8_t *secret = party.secret_key, zeros[FOURFOLD_MAX_SIGNATURE_LENGTH] = {0};
    uint8_t out[FOURFOLD_MAX_SIGNATURE_LENGTH] = {0};
    size_t length = 64;

    EXPECT(memcmp(secret, other.secret_key, sizeof other.secret_key) != 0);
    EXPECT(!fourfold_curve("p256") && !fourfold_curve("\xff") && !fourfold_curve(NULL));
    EXPECT(fourfold_keygen(NULL, out, out, &length) == FOURFOLD_INVALID_CURVE);
    EXPECT(fourfold_keygen(curve, NULL, out, &length) == FOURFOLD_NULL_POINTER);
    EXPECT(fourfold_get_public_key(curve, NULL, true, out, &length) == FOURFOLD_NULL_POINTER);
    EXPECT(fourfold_get_public_key(curve, secret, true, NULL, &length) == FOURFOLD_NULL_POINTER);
    EXPECT(fourfold_get_public_key(curve, secret, true, out, NULL) == FOURFOLD_NULL_POINTER);
    EXPECT(fourfold_get_shared_secret(curve, secret, NULL, 33, out) == FOURFOLD_NULL_POINTER);
    EXPECT(fourfold_get_shared_secret(curve, secret, NULL, 0, out) == FOURFOLD_INVALID_POINT);
    EXPECT(fourfold_get_shared_secret(curve, secret, other.public_key, 33, NULL) == FOURFOLD_NULL_POINTER);
    EXPECT(fourfold_sign(curve, NULL, 1, secret, NULL, out, &length) == FOURFOLD_NULL_POINTER);
    EXPECT(fourfold_sign(curve, NULL, 0, secret, NULL, out, &length) == FOURFOLD_BUFFER_TOO_SMALL);
    EXPECT(length == 65 && memcmp(out, zeros, sizeof out) == 0);
    EXPECT(fourfold_sign(curve, NULL, 0, secret, NULL, out, &length) == FOURFOLD_OK);
    EXPECT(fourfold_verify(curve, out, length, NULL, 0, party.public_key, 33) == FOURFOLD_OK);
    EXPECT(fourfold_verify(curve, out, length, NULL, 0, other.public_key, 33) == FOURFOLD_INVALID_SIGNATURE);
    EXPECT(fourfold_verify(curve, NULL, length, NULL, 0, party.public_key, 33) == FOURFOLD_NULL_POINTER);
    EXPECT(strstr(fourfold_status_message(FOURFOLD_NO_RANDOMNESS), "random"));
    EXPECT(strstr(fourfold_status_message(-1), "unknown"));
    return true;
}

/* Whether 16 bytes of a secret lie in the part of the stack that earlier calls used. It zeroes that part. */
__attribute__((noinline)) static bool stack_held(const uint8_t *secret) {
    uint8_t area[STACK_TO_SEARCH];
    volatile uint8_t *volatile stack = area;
    bool found = false;
    for (size_t start = 0; start + 16 <= STACK_TO_SEARCH; stack[start++] = 0) {
        size_t matching = 0;
        while (matching < 16 && stack[start + matching] == secret[matching]) matching++;
        found = found || matching == 16;
    }
    return found;
}

__attribute__((noinline)) static void leave_on_stack(const uint8_t *secret) {
    uint8_t area[1024];
    volatile uint8_t *volatile stack = area;
    for (size_t i = 0; i < 16; i++) stack[i] = secret[i];
}

static bool wipes_the_stack(const char *curve_id) {
    static Party party;
    static uint8_t out[FOURFOLD_MAX_SIGNATURE_LENGTH];
    const FourfoldCurve *curve = fourfold_curve(curve_id);
    size_t length = sizeof out;
    party.public_key_length = sizeof party.public_key;

    require(fourfold_keygen(curve, party.secret_key, party.public_key, &party.public_key_length));
    EXPECT(!stack_held(party.secret_key));
    require(fourfold_sign(curve, NULL, 0, party.secret_key, NULL, out, &length));
    EXPECT(!stack_held(party.secret_key));
    require(fourfold_get_shared_secret(curve, party.secret_key, party.public_key, party.public_key_length, out));
    EXPECT(!stack_held(out));
    leave_on_stack(party.secret_key);
    EXPECT(stack_held(party.secret_key));
    return true;
}

bool check(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    bool passed = !fourfold_allow_assembly(false) && passes_vectors(file, "without assembly");
    if (fourfold_allow_assembly(true)) passed = passed && passes_vectors(file, "with assembly");
    fclose(file);
    return passed && reports_misuse() && wipes_the_stack("ted127") && wipes_the_stack("ls-e4");
}
