// The calls on many items, each against a loop over the single call.

import { qubic, schnorrq } from 'fourfold/fourq';
import { backend, schnorr, secp256k1 } from 'fourfold/secp256k1';
import { ted127 } from 'fourfold/ted127';
import { randomBytes } from '../harness.mjs';

/**
 * @typedef {import('fourfold').BatchItem} Item
 * @typedef {Pick<typeof ted127, 'getPublicKey' | 'verify' | 'verifyEach' | 'verifier'>
 *   & { sign(message: Uint8Array, secretKey: Uint8Array): Uint8Array }} Scheme
 * @typedef {[loop: () => unknown, inBulk: () => unknown, target: number]} Race
 */

const COUNT = 2000;

/**
 * @template Element
 * @param {() => Element} make
 */
const many = (make) => Array.from({ length: COUNT }, make);

/**
 * @param {Scheme} scheme
 * @returns {Item}
 */
function signed(scheme, secretKey = randomBytes(32)) {
  const message = randomBytes(32);
  return { signature: scheme.sign(message, secretKey), message, publicKey: scheme.getPublicKey(secretKey) };
}

/**
 * @param {Scheme} scheme
 * @param {Item[]} items
 */
const loopOver = (scheme, items) =>
  items.map(({ signature, message, publicKey }) => scheme.verify(signature, message, publicKey));

/**
 * The invalid items are well formed. Where they lie changes with each call, since the time depends on it.
 * @param {Scheme} scheme
 * @param {number} percent How many are invalid.
 * @param {number} target
 * @returns {Race}
 */
function verifyEach(scheme, percent, target) {
  const forge = (/** @type {Item} */ item) => ({ ...item, message: randomBytes(32) });
  const items = many(() => signed(scheme))
    .map((item, index) => ({ item: index % 100 < percent ? forge(item) : item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
  function turned() {
    const cut = Math.floor(Math.random() * COUNT);
    const verdicts = scheme.verifyEach([...items.slice(cut), ...items.slice(0, cut)]);
    return [...verdicts.slice(COUNT - cut), ...verdicts.slice(0, COUNT - cut)];
  }
  return [() => loopOver(scheme, items), turned, target];
}

/**
 * @param {Scheme} scheme
 * @returns {Race}
 */
function verifier(scheme) {
  const secretKey = randomBytes(32);
  const items = many(() => signed(scheme, secretKey));
  function withSetUp() {
    const { verify } = scheme.verifier(items[0].publicKey);
    return items.map(({ signature, message }) => verify(signature, message));
  }
  return [() => loopOver(scheme, items), withSetUp, 1.8];
}

/** @param {Scheme} scheme */
const schnorrRaces = (scheme) => ({
  'none invalid': verifyEach(scheme, 0, 1.8),
  '1% invalid': verifyEach(scheme, 1, 1.2),
  '30% invalid': verifyEach(scheme, 30, 0.9),
  verifier: verifier(scheme),
});

/**
 * @template Coordinate
 * @param {import('fourfold').PointClass<Coordinate>} Point
 * @param {number} target
 * @returns {Record<string, Race>}
 */
function pointRaces(Point, target) {
  const scalars = many(() => randomBytes(32));
  /** @param {(typeof Point.BASE)[]} points @returns {Race} */
  const race = (points) => [
    () => points.map((point, index) => point.multiply(scalars[index])),
    () => Point.multiplyEach(points, scalars),
    target,
  ];
  const points = many(() => Point.BASE.multiply(randomBytes(32)));
  return {
    multiplyEach: race(points),
    'multiplyEach of BASE': race(many(() => Point.BASE)),
    sum: [() => points.reduce((sum, point) => sum.add(point)), () => Point.sum(points), 1],
  };
}

/** @returns {Record<string, Race>} */
function secp256k1Races() {
  const { sign, recoverPublicKey, getSharedSecret } = secp256k1;
  const target = backend() === 'fma' ? 1.4 : 1;
  const items = many(() =>
    signed({ ...secp256k1, sign: (...args) => sign(...args, { format: 'recovered' }) }),
  );
  const [secretKey, publicKeys] = [randomBytes(32), items.map(({ publicKey }) => publicKey)];
  return {
    verifyEach: verifyEach(secp256k1, 1, target),
    recoverEach: [
      () => items.map(({ signature, message }) => recoverPublicKey(signature, message)),
      () => secp256k1.recoverEach(items),
      target,
    ],
    getSharedSecretEach: [
      () => publicKeys.map((publicKey) => getSharedSecret(secretKey, publicKey)),
      () => secp256k1.getSharedSecretEach(secretKey, publicKeys),
      target,
    ],
    verifier: verifier(secp256k1),
  };
}

/**
 * @param {string} name
 * @param {Record<string, Race>} races
 * @returns {import('../harness.mjs').Table}
 */
function table(name, races) {
  /**
   * @template Value
   * @param {(race: Race) => Value} of
   */
  const each = (of) => Object.fromEntries(Object.entries(races).map(([key, race]) => [key, of(race)]));
  const cells = (/** @type {0 | 1} */ side) =>
    each((race) => ({
      run: race[side],
      check: (/** @type {unknown} */ result) => String(result) === String(race[side === 0 ? 1 : 0]()),
      operations: COUNT,
    }));
  return {
    title: `${name}, ${COUNT} items`,
    baseline: 'a loop',
    targets: each(([, , target]) => target),
    implementations: { [`in bulk (${backend()})`]: cells(1), 'a loop': cells(0) },
  };
}

export const tables = async () => [
  table('ted127', schnorrRaces(ted127)),
  table('BIP-340', schnorrRaces(schnorr)),
  table('secp256k1', secp256k1Races()),
  table('Points of ted127', pointRaces(ted127.Point, 1)),
  table('Points of secp256k1', pointRaces(secp256k1.Point, backend() === 'fma' ? 1.4 : 1)),
  table('FourQ, verifier', { SchnorrQ: verifier(schnorrq), Qubic: verifier(qubic) }),
];
