// The calls that the gate watches. Each takes 32 secret bytes, and must account for all that it declassifies:
//
// - `published(result, secret)` lists what anyone may compute from public keys and signatures. A declassified
//   word must occur there.
// - `verdicts` is the number of declassified masks. They must be the same for every secret of the scenario, so
//   they tell no more than that the input is valid, or is not.
// - `fails` marks calls that end in an error, so that no taint need reach a result.
// - `prepare` runs unwatched, and `run` gets its result.
// - `isPublic` marks calls that take no secret. They run for the check of doubles.

import { expectError, seededBytes } from '../support.js';

const MESSAGE = seededBytes(40, 1);
/** It enters the module in several pieces. */
const LONG_MESSAGE = seededBytes(40_000, 2);
const ENTROPY = seededBytes(32, 3);
const PEER_SECRET = seededBytes(32, 4);

const toInteger = (bytes) => BigInt(`0x${Buffer.from(bytes).toString('hex')}`);

function pointScenarios(Point) {
  const peer = () => Point.BASE.multiply(PEER_SECRET);
  return {
    'Point.multiply': { run: (secret) => peer().multiply(secret) },
    'Point.multiply by a bigint': { run: (secret) => peer().multiply(toInteger(secret) % Point.ORDER) },
    'arithmetic on secret points': {
      run: (secret) => Point.BASE.multiply(secret).add(peer()).negate().add(Point.ZERO),
    },
    'toBytes of a secret point': {
      run: (secret) => [true, false].map((compressed) => Point.BASE.multiply(secret).toBytes(compressed)),
      // Neither is the Weierstrass identity.
      verdicts: 2,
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

/** Schnorr signatures in format 1 and on FourQ. */
function signingScenarios({ Point, getPublicKey, sign, signer, verify, verifyBatch }, options) {
  const published = (signature, secret) => [
    signature,
    Point.fromBytes(signature.subarray(0, -32)).toBytes(false),
    getPublicKey(secret, false),
  ];
  return {
    sign: { run: (secret) => sign(MESSAGE, secret), published },
    'sign a long message': { run: (secret) => sign(LONG_MESSAGE, secret, options), published },
    signer: { run: (secret) => signer(secret).sign(MESSAGE, options), published },
    verification: {
      isPublic: true,
      run(secret) {
        const item = { signature: sign(MESSAGE, secret), message: MESSAGE, publicKey: getPublicKey(secret) };
        verify(item.signature, MESSAGE, item.publicKey);
        verify(item.signature, ENTROPY, item.publicKey);
        verifyBatch?.(Array(24).fill(item));
      },
    },
  };
}

const schemeScenarios = (scheme) => ({
  ...keyScenarios(scheme, 0),
  ...agreementScenarios(scheme, 0, 0),
  ...signingScenarios(scheme, { extraEntropy: ENTROPY }),
  ...pointScenarios(scheme.Point),
});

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
};
