// The calls that the constant-time check watches. Each takes 32 secret bytes, and must account for everything that it
// declassifies:
//
// - `published(result, secret)` lists what anyone may compute from public keys and signatures. A declassified
//   word must occur there.
// - `verdicts` is the number of declassified masks, not counting the one for each check of a product. They must be
//   the same for every secret of the scenario, so that they reveal only whether the input is valid.
// - `fails` marks calls that end in an error, so that no taint need reach a result.
// - `secrets` is how many to try, for a call too long for the usual number.
// - `prepare` runs unwatched, and `run` gets its result.
// - `isPublic` marks calls that take no secret. They run only so that their doubles are checked.

import { numberToBytesBE } from '@noble/curves/utils.js';
import { expect } from 'vitest';
import { preparedVerifier } from '../suites/each.js';
import { expectError, seededBytes } from '../support.js';

const MESSAGE = seededBytes(40, 1);
/** A message that enters the module in several pieces. */
const LONG_MESSAGE = seededBytes(40_000, 2);
/** The verdict that both readings of a long message were the same. */
const UNCHANGED = 1;
const ENTROPY = seededBytes(32, 3);
const PEER_SECRET = seededBytes(32, 4);

const toInteger = (bytes) => BigInt(`0x${Buffer.from(bytes).toString('hex')}`);

/** `encodingVerdicts` is how many the curve's own encoding adds to the check for the Weierstrass identity. */
function pointScenarios(Point, encodingVerdicts = 0) {
  const peer = () => Point.BASE.multiply(PEER_SECRET);
  return {
    'Point.multiply': { run: (secret) => peer().multiply(secret) },
    'Point.multiply by a bigint': { run: (secret) => peer().multiply(toInteger(secret) % Point.ORDER) },
    'arithmetic on secret points': {
      run: (secret) => Point.BASE.multiply(secret).add(peer()).negate().add(Point.ZERO),
    },
    'Point.sum': { run: (secret) => Point.sum([Point.BASE.multiply(secret), Point.ZERO, peer()]) },
    'Point.multiplyEach': {
      run(secret) {
        const points = [Point.BASE.multiply(secret), Point.ZERO, Point.BASE, Point.BASE];
        const scalars = [secret, 0n, secret];
        const cycle = (list) => Array.from({ length: 96 }, (_, index) => list[index % list.length]);
        return Point.multiplyEach(cycle(points), cycle(scalars));
      },
    },
    'Point.Scalar': {
      run(secret) {
        const { add, subtract, multiply, negate, invert, reduce } = Point.Scalar;
        const [a, b] = [reduce(secret), reduce(Uint8Array.of(...secret, ...PEER_SECRET))];
        return [add(a, b), subtract(a, b), multiply(a, b), negate(a), invert(a)];
      },
      // Each of the eight operands is below n, and the last is not zero.
      verdicts: 8 + 1,
    },
    'toBytes of a secret point': {
      run: (secret) => [true, false].map((compressed) => Point.BASE.multiply(secret).toBytes(compressed)),
      verdicts: 2 * (1 + encodingVerdicts),
    },
    'public points': {
      isPublic: true,
      run(bytes) {
        const [point, scalar] = [Point.fromBytes(peer().toBytes()), toInteger(bytes) % Point.ORDER];
        const points = [Point.fromAffine(point.toAffine()), point.multiplyVartime(scalar), Point.ZERO];
        for (const count of [3, 48]) {
          const terms = Array.from({ length: count }, (_, index) => points[index % 3]);
          Point.multiScalarVartime(terms, Array(count).fill(scalar));
        }
      },
    },
  };
}

/** G1 and G2 of a pairing curve. Their identity has bytes, so encoding a point reveals nothing. */
function groupScenarios(groups) {
  const scenariosOf = ({ Point }) => ({
    ...pointScenarios(Point, -1),
    'many public points': {
      isPublic: true,
      run(scalar) {
        const points = Point.fromBytesEach([Point.BASE.toBytes()]);
        Point.prepareBases(points).multiScalarVartime(scalar);
        Point.multiScalarSkipSubgroupCheckVartime(Point.BASE.toBytes(false), scalar);
      },
    },
  });
  return { Point: groups.G1.Point, schemes: { G1: scenariosOf(groups.G1), G2: scenariosOf(groups.G2) } };
}

/** `verdicts` is how many each call declassifies: one where some secret keys are invalid. */
function keyScenarios({ keygen, getPublicKey }, verdicts) {
  return {
    getPublicKey: {
      run: (secret) => [true, false].map((compressed) => getPublicKey(secret, compressed)),
      published: (keys) => keys,
      verdicts: 2 * verdicts,
    },
    keygen: { run: () => keygen(), published: ({ secretKey }) => [getPublicKey(secretKey, false)], verdicts },
  };
}

function agreementScenarios({ getPublicKey, getSharedSecret }, verdicts, verdictsOnBadPeer) {
  return {
    getSharedSecret: {
      prepare: () => [true, false].map((compressed) => getPublicKey(PEER_SECRET, compressed)),
      run: (secret, peers) => peers.map((peer) => getSharedSecret(secret, peer)),
      verdicts: 2 * verdicts,
    },
    'getSharedSecret with a bad peer': {
      run: (secret) => expectError(() => getSharedSecret(secret, new Uint8Array(5)), 'INVALID_POINT'),
      published: (_, secret) => [getPublicKey(secret, false)],
      verdicts: verdictsOnBadPeer,
      fails: true,
    },
  };
}

function verificationScenario(scheme) {
  const { getPublicKey, sign, verify, verifyBatch, verifyEach } = scheme;
  return {
    isPublic: true,
    run(secret) {
      const item = { signature: sign(MESSAGE, secret), message: MESSAGE, publicKey: getPublicKey(secret) };
      verify(item.signature, MESSAGE, item.publicKey);
      verify(item.signature, ENTROPY, item.publicKey);
      verifyBatch?.(Array(24).fill(item));
      verifyEach([{ ...item, message: ENTROPY }, ...Array(verifyBatch ? 3 : 32).fill(item)]);
      preparedVerifier(scheme, item.publicKey).verify(item.signature, MESSAGE);
    },
  };
}

/** Schnorr signatures in format 1 and on FourQ. */
function signingScenarios(scheme, options) {
  const { Point, getPublicKey, sign, signer } = scheme;
  const published = (signature, secret) => [
    signature,
    Point.fromBytes(signature.subarray(0, -32)).toBytes(false),
    getPublicKey(secret, false),
  ];
  return {
    sign: { run: (secret) => sign(MESSAGE, secret), published },
    'sign a long message': {
      run: (secret) => sign(LONG_MESSAGE, secret, options),
      published,
      verdicts: UNCHANGED,
    },
    signer: { run: (secret) => signer(secret).sign(MESSAGE, options), published },
    verification: verificationScenario(scheme),
  };
}

const schemeScenarios = (scheme) => ({
  ...keyScenarios(scheme, 0),
  ...agreementScenarios(scheme, 0, 0),
  ...signingScenarios(scheme, { extraEntropy: ENTROPY }),
  ...pointScenarios(scheme.Point),
});

// On secp256k1 a secret key costs two verdicts (below n, not zero), a tweak one (below n), and a resulting point
// one (not the identity).
const [KEY, TWEAK, POINT] = [2, 1, 1];
const DIGEST = seededBytes(32, 5);
const ABOVE_ORDER = new Uint8Array(32).fill(255);

/**
 * R and s, for either sign of the nonce. Both pairs are valid signatures, and each follows from the other, so
 * which of them had low S is no secret.
 */
function inEcdsaSignature({ Point }, signature) {
  const point = Point.fromBytes(Uint8Array.of(2, ...signature.subarray(0, 32)));
  const otherS = numberToBytesBE(Point.ORDER - toInteger(signature.subarray(32)), 32);
  return [signature, otherS, point.toBytes(false), point.negate().toBytes(false)];
}

function ecdsaScenarios(ecdsa) {
  const { Signature } = ecdsa;
  const peers = () => [true, false].map((compressed) => ecdsa.getPublicKey(PEER_SECRET, compressed));
  const signing = (message, options) => ({
    run: (secret) => ecdsa.sign(message, secret, options),
    published: (bytes) =>
      inEcdsaSignature(ecdsa, Signature.fromBytes(bytes, options?.format).toBytes('compact')),
    // The nonce is checked as a key is.
    verdicts: 2 * KEY,
  });
  const refusal = (run, code, verdicts) => ({
    run: (secret) => expectError(() => run(secret), code),
    verdicts,
    fails: true,
  });
  return {
    keygen: { run: () => ecdsa.keygen(), verdicts: KEY + POINT },
    getPublicKey: { run: (secret) => ecdsa.getPublicKey(secret, false), verdicts: KEY + POINT },
    isValidSecretKey: { run: (secret) => ecdsa.utils.isValidSecretKey(secret), verdicts: KEY },
    getSharedSecret: {
      prepare: peers,
      run: (secret, keys) => keys.map((key) => ecdsa.getSharedSecret(secret, key, key.length === 33)),
      verdicts: 2 * (TWEAK + POINT),
    },
    getSharedSecretEach: {
      prepare: () => [DIGEST, ...Array(16).fill(peers()).flat()],
      run: (secret, keys) => ecdsa.getSharedSecretEach(secret, keys),
      verdicts: KEY + 32 * POINT,
      secrets: 2,
    },
    sign: signing(MESSAGE),
    'sign a long message with entropy': signing(LONG_MESSAGE, { extraEntropy: true, format: 'der' }),
    'sign a digest': signing(DIGEST, { prehash: false, lowS: false, format: 'recovered' }),
    signer: {
      run: (secret) => ecdsa.signer(secret).sign(MESSAGE),
      published: (signature) => inEcdsaSignature(ecdsa, signature),
      verdicts: 3 * KEY + POINT,
    },
    'a bad peer': refusal((secret) => ecdsa.getSharedSecret(secret, DIGEST), 'INVALID_POINT', TWEAK + KEY),
    'a key above n': refusal(() => ecdsa.sign(MESSAGE, ABOVE_ORDER), 'INVALID_SCALAR', TWEAK),
    verification: verificationScenario(ecdsa),
    recovery: {
      isPublic: true,
      run(secret) {
        const recovered = ecdsa.sign(MESSAGE, secret, { format: 'recovered' });
        const der = Signature.fromBytes(recovered, 'recovered').toBytes('der');
        const publicKey = ecdsa.recoverPublicKey(recovered, MESSAGE);
        ecdsa.verify(Signature.fromBytes(der, 'der').normalizeS().toBytes(), MESSAGE, publicKey);
        ecdsa.recoverEach(Array(32).fill({ signature: recovered, message: MESSAGE }));
      },
    },
    ...pointScenarios(ecdsa.Point, POINT),
  };
}

function bip340Scenarios(scheme) {
  const { getPublicKey, sign, signer } = scheme;
  const published = (signature, secret) => [signature, getPublicKey(secret)];
  return {
    getPublicKey: { run: (secret) => getPublicKey(secret), verdicts: KEY + POINT },
    sign: { run: (secret) => sign(MESSAGE, secret), published, verdicts: KEY },
    'sign a long message': {
      run: (secret) => sign(LONG_MESSAGE, secret, ENTROPY),
      published,
      verdicts: KEY + UNCHANGED,
    },
    signer: { run: (secret) => signer(secret).sign(MESSAGE), published, verdicts: 2 * KEY },
    verification: verificationScenario(scheme),
  };
}

/** These functions check a tweak of a point, and the arguments of a call that refused, by further calls, which add verdicts. */
function tinyScenarios(tiny, ecdsa) {
  const prepare = () => tiny.pointFromScalar(PEER_SECRET);
  const withTweak = (name, points) => ({
    prepare,
    run: (secret, point) => tiny[name](point, secret),
    verdicts: 2 * TWEAK + points * POINT,
  });
  // The last verdict is that the result is not zero.
  const ofKeys = (name) => ({
    run: (secret) => tiny[name](secret, PEER_SECRET),
    verdicts: KEY + TWEAK + 1,
  });
  return {
    isPrivate: { run: (secret) => tiny.isPrivate(secret), verdicts: KEY },
    privateAdd: ofKeys('privateAdd'),
    privateSub: ofKeys('privateSub'),
    'privateSub to zero': {
      run: (secret) => tiny.privateSub(secret, secret),
      verdicts: 2 * KEY + 2 * TWEAK + 1,
    },
    privateNegate: { run: (secret) => tiny.privateNegate(secret), verdicts: KEY },
    pointAddScalar: withTweak('pointAddScalar', 2),
    pointMultiply: withTweak('pointMultiply', 1),
    sign: {
      run: (secret) => tiny.signRecoverable(DIGEST, secret, ENTROPY),
      published: ({ signature }) => inEcdsaSignature(ecdsa, signature),
      verdicts: 2 * KEY,
    },
    signSchnorr: {
      run: (secret) => tiny.signSchnorr(DIGEST, secret),
      published: (signature, secret) => [signature, tiny.xOnlyPointFromScalar(secret)],
      verdicts: KEY,
    },
    'public keys': {
      isPublic: true,
      run(secret) {
        tiny.isPoint(tiny.pointCompress(tiny.pointAdd(tiny.pointFromScalar(secret), prepare()), false));
        expect(() => tiny.recover(DIGEST, tiny.sign(DIGEST, secret), 2)).toThrow('Bad Recovery Id');
      },
    },
  };
}

/** For each module, given the entries that are built on it: the scenarios of each scheme, and a `Point`. */
export const SCENARIOS = {
  ted127: ({ ted127: { ted127 } }) => ({ Point: ted127.Point, schemes: { ted127: schemeScenarios(ted127) } }),

  fourq: ({ fourq: { schnorrq, qubic, curve4q } }) => ({
    Point: schnorrq.Point,
    schemes: {
      schnorrq: {
        ...keyScenarios(schnorrq, 0),
        ...signingScenarios(schnorrq),
        ...pointScenarios(schnorrq.Point),
      },
      qubic: { ...keyScenarios(qubic, 0), ...signingScenarios(qubic) },
      // The verdict is that the scalar is not zero.
      curve4q: { ...keyScenarios(curve4q, 1), ...agreementScenarios(curve4q, 1, 2) },
    },
  }),

  secp256k1: ({ secp256k1: { secp256k1, schnorr }, 'tiny-secp256k1': tiny }) => ({
    Point: secp256k1.Point,
    schemes: {
      secp256k1: ecdsaScenarios(secp256k1),
      schnorr: bip340Scenarios(schnorr),
      'tiny-secp256k1': tinyScenarios(tiny, secp256k1),
    },
  }),

  'bls12-381': (entries) => groupScenarios(entries['bls12-381'].bls12_381),

  bn254: ({ bn254: { bn254 } }) => groupScenarios(bn254),

  curves: ({ curves: { curves } }) => ({
    Point: curves['ls-e1'].Point,
    schemes: Object.fromEntries(Object.entries(curves).map(([id, scheme]) => [id, schemeScenarios(scheme)])),
  }),
};
