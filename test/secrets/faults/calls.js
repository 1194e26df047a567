// Every call of a module's entries, as functions of a small index, with results that compare as text.

import { sha256 } from '@noble/hashes/sha2.js';
import { preparedVerifier } from '../../suites/each.js';
import { seededBytes } from '../../support.js';
import { groupsOf, schemesOf } from '../../system/app/exercise.js';

/** The distinct inputs of each call. */
export const INPUTS = 4;

const inputs = (make) => Array.from({ length: INPUTS }, (_, index) => make(index));
const KEYS = inputs((index) => seededBytes(32, 7000 + index));
const MESSAGES = inputs((index) => seededBytes(32, 8000 + index));
const LONG_MESSAGE = seededBytes(20_000, 9000);
/** Repeats the items until there are enough for a batch. */
const many = (items) => Array.from({ length: 48 }, (_, index) => items[index % items.length]);

function signatureCalls(id, scheme, publicKeys) {
  // BIP-340 draws its auxiliary bytes at random unless it is given them.
  const extra = id === 'schnorr' ? KEYS[0] : undefined;
  const sign = (index, message = MESSAGES[index]) => scheme.sign(message, KEYS[index], extra);
  // The odd items are forgeries.
  const items = inputs((index) => ({
    signature: sign(index),
    message: MESSAGES[index & ~1],
    publicKey: publicKeys[index],
  }));
  const recoverable =
    scheme.recoverPublicKey &&
    inputs((index) => scheme.sign(MESSAGES[index], KEYS[index], { format: 'recovered' }));
  const verifiers = scheme.verifier && publicKeys.map((key) => preparedVerifier(scheme, key));
  return {
    sign,
    verify: (index) => scheme.verify(items[index].signature, items[index].message, publicKeys[index]),
    'sign a long message': scheme.signer && ((index) => sign(index, LONG_MESSAGE)),
    signer: scheme.signer && ((index) => scheme.signer(KEYS[index]).sign(MESSAGES[index], extra)),
    verifyBatch: scheme.verifyBatch && ((index) => scheme.verifyBatch([items[0], items[index]])),
    verifyEach: scheme.verifyEach && ((index) => scheme.verifyEach(many(items.slice(index)))),
    verifier: verifiers && ((index) => verifiers[index].verify(items[index].signature, items[index].message)),
    recoverEach:
      recoverable &&
      ((index) => scheme.recoverEach(many([{ signature: recoverable[index], message: MESSAGES[index] }]))),
    recoverPublicKey:
      recoverable && ((index) => scheme.recoverPublicKey(recoverable[index], MESSAGES[index])),
  };
}

function pointCalls(Point) {
  const points = KEYS.map((key) => Point.BASE.multiply(key));
  const encoded = points.map((point) => point.toBytes());
  const scalars = points.map((_, index) => Point.ORDER / BigInt(3 + 4 * index));
  return {
    'BASE.multiply': (index) => Point.BASE.multiply(KEYS[index]),
    multiply: (index) => points[index].multiply(KEYS[index]),
    multiplyVartime: (index) => points[index].multiplyVartime(scalars[index]),
    multiScalarVartime: (index) => Point.multiScalarVartime(points, scalars.with(0, scalars[index])),
    add: (index) => points[index].add(points[0]),
    multiplyEach: (index) => String(Point.multiplyEach(many([points[index]]), many(KEYS))),
    'multiplyEach of BASE': (index) =>
      String(Point.multiplyEach(many([Point.BASE]), many(KEYS.slice(index)))),
    sum: (index) => Point.sum(points.slice(index)),
    Scalar(index) {
      const { add, subtract, multiply, negate, invert, reduce } = Point.Scalar;
      const [a, b] = [KEYS[index], MESSAGES[index]].map(reduce);
      return subtract(multiply(a, invert(b)), negate(add(a, b)));
    },
    negate: (index) => points[index].negate(),
    toBytes: (index) => points[index].toBytes(index % 2 === 0),
    fromBytes: (index) => Point.fromBytes(encoded[index]),
  };
}

function groupCalls({ Point }) {
  const points = KEYS.map((key) => Point.BASE.multiply(key));
  const encodings = points.map((point) => point.toBytes());
  const packed = Buffer.concat(points.map((point) => point.toBytes(false)));
  const scalars = inputs((index) => seededBytes(32 * INPUTS, 6000 + index));
  const bases = Point.prepareBases(points);
  return {
    ...pointCalls(Point),
    fromBytesEach: (index) => Point.fromBytesEach(encodings.slice(index)),
    prepareBases: (index) => bases.multiScalarVartime(scalars[index]),
    multiScalarSkipSubgroupCheckVartime: (index) =>
      Point.multiScalarSkipSubgroupCheckVartime(packed, scalars[index]),
  };
}

function schemeCalls(id, scheme, hasOwnPoint) {
  const publicKeys = KEYS.map((key) => scheme.getPublicKey(key));
  return {
    getPublicKey: (index) => scheme.getPublicKey(KEYS[index]),
    getSharedSecret:
      scheme.getSharedSecret && ((index) => scheme.getSharedSecret(KEYS[index], publicKeys.at(index - 1))),
    getSharedSecretEach:
      scheme.recoverEach && ((index) => scheme.getSharedSecretEach(KEYS[index], many(publicKeys))),
    ...(scheme.sign && signatureCalls(id, scheme, publicKeys)),
    ...(hasOwnPoint && pointCalls(scheme.Point)),
  };
}

const tinyCalls = (tiny) => {
  const point = tiny.pointFromScalar(sha256(KEYS[0]));
  return {
    privateAdd: (index) => tiny.privateAdd(KEYS[index], MESSAGES[index]),
    privateNegate: (index) => tiny.privateNegate(KEYS[index]),
    pointAddScalar: (index) => tiny.pointAddScalar(point, KEYS[index]),
  };
};

/** The calls of these entries, each with the results that a sound engine gives. */
export function callsOf(entries) {
  const classes = new Set([undefined]);
  const groups = entries.flatMap((entry) =>
    entry.pointFromScalar
      ? [['tiny-secp256k1', tinyCalls(entry)]]
      : schemesOf(entry).map(([id, scheme]) => {
          const hasOwnPoint = !classes.has(scheme.Point);
          classes.add(scheme.Point);
          return [id, schemeCalls(id, scheme, hasOwnPoint)];
        }),
  );
  groups.push(...entries.flatMap(groupsOf).map(([id, group]) => [id, groupCalls(group)]));
  return groups.flatMap(([id, calls]) =>
    Object.entries(calls)
      .filter(([, call]) => call)
      .map(([name, call]) => ({ id, name, call, expected: inputs((index) => String(call(index))) })),
  );
}
