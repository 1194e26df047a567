// The calls for @noble/curves and @noble/secp256k1. Every release gets every call: one that it does not have fails
// in the same way with and without the hook.

import { createHash, createHmac } from 'node:crypto';
import { concat, disguises, FLAGS, hex, N, P, toBigInt, toBytes, X_OF_NO_POINT } from './inputs.js';

const encode = (point, ...args) => (point.toBytes ?? point.toRawBytes).call(point, ...args);

async function points({ call, fast, landmarks }, inputs, Point) {
  const { BASE, ZERO } = Point;
  const point = Point.fromHex(hex(inputs.compressed));
  const isAffine = !('px' in BASE || 'X' in BASE);
  const { x, y } = point;
  const scalar = toBigInt(inputs.other);
  const make = (...coordinates) => new Point(...coordinates);
  const pool = [point, BASE, ZERO, point.negate(), make(BASE.x, BASE.y, 1n), make(x, (y + 1n) % P, 1n)];
  if (!isAffine) pool.push(make((x * 3n) % P, (y * 3n) % P, 3n), make(0n, 9n, 0n), make(1n, 1n, 0n));
  // Only some releases let a caller make these.
  for (const coordinates of [
    [x + P, y, 1n],
    [x, y - P, 1n],
    [x, y, P + 1n],
    [0n, 0n, 0n],
  ]) {
    try {
      pool.push(make(...coordinates));
    } catch {}
  }
  landmarks.push(...pool);
  const operands = [BASE.double(), ...pool, { x, y }, { ...point }, undefined];

  for (const method of ['fromHex', 'fromBytes'])
    await call(method, (key) => Point[method](key), inputs.publicKeys);
  await call('fromPrivateKey', (key) => Point.fromPrivateKey(key), inputs.keys);
  await call('add', (first, second) => first.add(second), pool, operands);
  await call('add to the identity', (other) => [ZERO.add(other), other.add(other.negate())], pool);
  await call('subtract', (first, second) => first.subtract(second), pool, [BASE, point]);
  await call('double', (first) => first.double(), pool);
  await call('encode', encode, pool, FLAGS);
  await call('toHex', (first, flag) => first.toHex(flag), pool, [true, false]);
  for (const method of ['multiply', 'multiplyUnsafe']) {
    await call(method, (first, factor) => first[method](factor), pool, inputs.scalars);
    await call(`BASE.${method}`, (factor) => BASE[method](factor), inputs.scalars);
  }
  const few = [scalar, 0n, 1n, N, 5];
  await call('multiplyAndAddUnsafe', (q, a, b) => BASE.multiplyAndAddUnsafe(q, a, b), pool, few, few);
  await call('mulAddUnsafe', (q, a, b) => BASE.mulAddUnsafe(a, q, b), [...pool, { x, y }], few, few);
  await call('a sum of nothing', () => BASE.mulAddUnsafe(0n, point, 0n));
  await call(
    'a sum that cancels',
    (q) => q.multiplyAndAddUnsafe?.(q, 5n, N - 5n) ?? q.mulAddUnsafe?.(5n, q, N - 5n),
    [point],
  );

  const noPoint = hex(concat([2], toBytes(X_OF_NO_POINT)));
  const errors = () =>
    [0, 1].map(() => {
      try {
        return Point.fromHex(noPoint);
      } catch (error) {
        return error;
      }
    });
  await call('errors are fresh', () => new Set(errors()).size);
  await fast(/^from(Hex|Bytes)$/, () => Point.fromHex(noPoint));
  await fast(/^from(Hex|Bytes)$/, () => Point.fromHex(hex(inputs.compressed)));
  await fast('add', () => point.add(BASE));
  await fast('add', () => point.double());
  await fast('toBytes', () => encode(point, true));
  for (const first of [point, BASE, ZERO]) await fast('multiply', () => first.multiply(scalar));
  return { point, pool };
}

const signOptions = (inputs) => [
  undefined,
  {},
  null,
  ...['lowS', 'prehash'].flatMap((name) => FLAGS.map((flag) => ({ [name]: flag }))),
  ...['compact', 'der', 'recovered', 'js', null].flatMap((format) => [
    { format },
    { format, prehash: false },
  ]),
  ...inputs.auxiliaries.map((extraEntropy) => ({ extraEntropy })),
  { canonical: false },
  { der: false, recovered: true },
  Object.create({ lowS: false, prehash: true, format: 'der' }),
];

const VERIFY_OPTIONS = [
  undefined,
  {},
  null,
  { strict: false },
  { strict: true },
  ...['lowS', 'prehash'].flatMap((name) => FLAGS.map((flag) => ({ [name]: flag }))),
  ...['compact', 'der', 'recovered', 'js'].map((format) => ({ format, prehash: false })),
  { prehash: false, lowS: false },
];

async function ecdsa({ call, fast }, inputs, curve, point, { secretsStayOut }) {
  const { key, digest, compressed, compact, recovered, r, s } = inputs;
  const secret = secretsStayOut ? key : undefined;
  const publicKeys = [...inputs.publicKeys, point];
  await call('getPublicKey', curve.getPublicKey, inputs.keys, FLAGS);
  await call('getSharedSecret', curve.getSharedSecret, inputs.keys, publicKeys, FLAGS);
  await call('isValidKey', curve.utils.isValidSecretKey ?? curve.utils.isValidPrivateKey, inputs.keys);
  await call(
    'isValidPublicKey',
    (...args) => curve.utils.isValidPublicKey(...args),
    inputs.publicKeys,
    FLAGS,
  );
  await call('keygen', () => curve.keygen());
  await call('sign', curve.signSync ?? curve.sign, inputs.digests, inputs.keys, signOptions(inputs));
  await call(
    'sign a digest',
    (data) => curve.sign(data, key, { prehash: false }),
    inputs.digests.slice(0, 10),
  );
  // About half of these have a high S.
  await call(
    'sign with any S',
    (data) => curve.sign(data, key, { lowS: false, prehash: false }),
    inputs.tweaks.slice(0, 6),
  );

  const raw = { prehash: false };
  const objects = [{ r, s }, { r, s: N - s }, { r: 0n, s }, new curve.Signature(r, s)];
  const signatures = [...inputs.signatures, inputs.der, hex(inputs.der), inputs.der.slice(0, -1), ...objects];
  await call('verify', (...args) => curve.verify(...args, raw), signatures, inputs.digests, publicKeys);
  const wrongId = recovered.with(0, recovered[0] ^ 1);
  const forms = {
    compact,
    highS: inputs.signatures[1],
    hashed: inputs.hashed,
    hashedHighS: inputs.hashedHighS,
  };
  for (const [name, signature] of Object.entries(forms)) {
    await call(
      `verify ${name}`,
      (options) => curve.verify(signature, digest, compressed, options),
      VERIFY_OPTIONS,
    );
  }
  for (const [format, pool] of Object.entries({
    der: [inputs.der, inputs.highDer],
    recovered: [recovered, wrongId],
  })) {
    await call(
      `verify ${format}`,
      (signature) => curve.verify(signature, digest, compressed, { ...raw, format }),
      pool,
    );
  }

  // The three ways to recover a key: @noble/secp256k1 1, a `Signature`'s method, and a function on bytes.
  function recover(signature, id, data, isCompressed) {
    if (curve.signSync) return curve.recoverPublicKey(data, signature, id, isCompressed);
    const { Signature } = curve;
    if (!Signature.prototype.recoverPublicKey)
      return curve.recoverPublicKey(concat([id], signature), data, { ...raw, isCompressed });
    const parsed = Signature.fromCompact ? Signature.fromCompact(signature) : Signature.fromBytes(signature);
    return parsed.addRecoveryBit(id).recoverPublicKey(data);
  }
  await call('recover', recover, inputs.signatures.slice(0, 10), inputs.recoveryIds, inputs.digests, [
    true,
    false,
  ]);
  for (const [index, signature] of inputs.signatures.slice(8, 10).entries()) {
    await call(`recover edge ${index}`, (id) => recover(signature, id, digest), [0, 1, 2, 3]);
  }
  await call(
    'recoverPublicKey',
    (...args) => curve.recoverPublicKey(...args),
    [recovered, wrongId, compact],
    [digest],
    [raw, undefined],
  );

  await fast(/^(getPublicKey|fromSecretKey)$/, () => curve.getPublicKey(key), key);
  await fast('getSharedSecret', () => curve.getSharedSecret(key, inputs.uncompressed), key);
  await fast('verify', () => curve.verify(compact, digest, compressed, raw));
  await fast(/^recover/, () => recover(compact, recovered[0], digest));
  // No digest makes the release compute with the key.
  for (const data of inputs.digests.slice(0, 9)) {
    await fast(secret ? 'sign' : 'multiply', () => curve.sign(data, key), secret);
  }
}

async function bip340({ call }, inputs, schnorr, suffix = '') {
  await call(
    `schnorr.sign${suffix}`,
    schnorr[`sign${suffix}`],
    inputs.digests,
    inputs.keys,
    inputs.auxiliaries,
  );
  await call(
    `schnorr.verify${suffix}`,
    schnorr[`verify${suffix}`],
    inputs.bip340Signatures,
    inputs.digests,
    inputs.xOnlyKeys,
  );
}

export async function nobleCurves(recorder, inputs, load) {
  const { call, fast } = recorder;
  const { secp256k1, schnorr, ...others } = await load('secp256k1.js');
  const { pippenger } = await load('abstract/curve.js');
  const weierstrass = await load('abstract/weierstrass.js');
  const Point = secp256k1.Point ?? secp256k1.ProjectivePoint;
  const { point, pool } = await points(recorder, inputs, Point);
  await ecdsa(recorder, inputs, secp256k1, point, { secretsStayOut: true });
  await bip340(recorder, inputs, schnorr);

  const { key, digest, aux, compressed } = inputs;
  const x = toBigInt(compressed.slice(1));
  await call('schnorr.getPublicKey', schnorr.getPublicKey, inputs.keys);
  await call('lift_x', schnorr.utils.lift_x, [
    x,
    X_OF_NO_POINT,
    0n,
    P,
    P + 1n,
    -1n,
    1,
    ...disguises(key).slice(-2),
  ]);
  await call('hashToCurve', () =>
    (others.hashToCurve ?? others.secp256k1_hasher.hashToCurve)(digest).multiply(x % N),
  );
  function withTable(size) {
    const copy = point.negate();
    if (copy.precompute) copy.precompute(size);
    else copy._setWindowSize(size);
    return [copy.multiply(x % N), copy.multiplyUnsafe(x % N)];
  }
  await call('a point with a table', withTable, [4, 1, 3, 5, 0]);
  await fast('multiplyUnsafe', () => point.multiplyUnsafe(x % N));
  await fast('liftX', () => schnorr.utils.lift_x(x));
  await fast('liftX', () => schnorr.utils.lift_x(X_OF_NO_POINT));
  await fast('schnorrGetPublicKey', () => schnorr.getPublicKey(key), key);
  await fast('schnorrVerify', () => schnorr.verify(inputs.bip340, digest, compressed.slice(1)));
  // The release verifies each signature that it makes.
  for (const path of ['schnorrSign', 'schnorrVerify'])
    await fast(path, () => schnorr.sign(digest, key, aux), key);

  if (pippenger) {
    const sum = (terms, scalars) =>
      Point.msm ? Point.msm(terms, scalars) : pippenger(Point, terms, scalars);
    await call(
      'pippenger',
      (term, scalar) => sum([term, Point.BASE], [scalar, 7n]),
      [...pool, {}],
      inputs.scalars.slice(0, 10),
    );
    await call('pippenger, odd lists', (lists) => sum(...lists), [
      [[], []],
      [[point], [0n]],
      [
        [point, point],
        [3n, N - 3n],
      ],
      [[point], [1n, 2n]],
      [[point, point], Object.assign([1n], { length: 2 })],
    ]);
    await fast('sum', () => sum([point, Point.BASE, Point.ZERO, point], [x % N, 0n, 3n, 1n]));
  }

  // Another curve, and secp256k1 with another hash, share the source that the hook rewrites.
  const { p256 } = await load('nist.js').catch(() => load('p256.js'));
  await call(
    'P-256',
    () => p256.verify(p256.sign(digest, key), digest, p256.getPublicKey(key)) && p256.sign(digest, key),
  );
  const sha384 = ({ CURVE, hash }) => CURVE?.hash ?? hash;
  const { p384 } = await load('nist.js').catch(() => load('p384.js'));
  await call('create', () => secp256k1.create(sha384(p384)).sign(digest, key));
  await call('ecdsa', () => weierstrass.ecdsa(Point, sha384(p384)).sign(digest, key));
  return { secp256k1, schnorr, others, weierstrass: { ...weierstrass } };
}

export async function nobleSecp256k1(recorder, inputs, load, { version, isModule }) {
  const { call } = recorder;
  const noble = await load(version.startsWith('1.') ? `lib/${isModule ? 'esm/' : ''}index.js` : 'index.js');
  const { key, digest, aux } = inputs;

  await call('sign with no hash set', () => (noble.signSync ?? noble.sign)(digest, key));
  await call('BIP-340 with no hash set', () =>
    (noble.schnorr.signSync ?? noble.schnorr.sign)(digest, key, aux),
  );
  const hashing = (hash, parts) =>
    new Uint8Array(parts.reduce((state, part) => state.update(part), hash).digest());
  const sha256 = (...parts) => hashing(createHash('sha256'), parts.filter(Boolean));
  const hmac = (secret, ...parts) => hashing(createHmac('sha256', secret), parts);
  if (noble.hashes) Object.assign(noble.hashes, { sha256, hmacSha256: hmac });
  else if (noble.etc) noble.etc.hmacSha256Sync = hmac;
  else Object.assign(noble.utils, { sha256Sync: sha256, hmacSha256Sync: hmac, randomBytes: () => aux });

  const Point = noble.Point ?? noble.ProjectivePoint;
  const { point } = await points(recorder, inputs, Point);
  await ecdsa(recorder, inputs, noble, point, { secretsStayOut: false });
  await call('signAsync', () => (noble.signAsync ?? noble.sign)(digest, key));
  await call('verifyAsync', () => noble.verifyAsync(inputs.hashed, digest, inputs.compressed));
  if (noble.schnorr) await bip340(recorder, inputs, noble.schnorr, noble.signSync ? 'Sync' : '');
  await call('precompute', (size) => noble.utils.precompute(size, point), [4, 7]);
  return noble;
}
