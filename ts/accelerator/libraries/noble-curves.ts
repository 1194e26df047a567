// Where @noble/curves calls the fast paths of ts/accelerator/fast-paths/noble.ts.

import {
  after,
  append,
  before,
  type Edit,
  isAtLeast,
  type Library,
  replace,
  returning,
  returningAny,
} from './edits.js';

const POINT = '__accessors.get(Point)?.()?';
/** A caller can make ECDSA with another hash on the same `Point`. Each ECDSA has a `Signature` class of its own. */
const ECDSA = '__accessors.get(Signature)?.()?';
const SCHNORR = '__fourfold?.()?';

/** Returns a fast path's result at the start of the function with this head, whose parameters are `$1`, `$2`, ... */
const atStart = (head: RegExp, call: string): Edit =>
  after(new RegExp(`^ +(?:function |static )?${head.source} \\{`, 'm'), returning(call));

function pointEdits(version: string): Edit[] {
  const since = (oldest: string) => isAtLeast(version, oldest);
  // In these releases, `multiplyUnsafe` on a point with a table drops the scalar's high bits. That stays as it is.
  const unlessTruncating = since('1.7.0') && !since('1.9.2') ? '!wnaf.hasPrecomputes(this) && ' : '';
  return [
    before(/const wnaf = /, '__accessors.set(Point, undefined);'),
    atStart(/add\((other)\)/, `${POINT}.add(this, $1)`),
    atStart(/double\(\)/, `${POINT}.add(this, this)`),
    atStart(/multiply\((\w+)\)/, `${POINT}.multiply(this, $1)`),
    atStart(/multiplyUnsafe\((\w+)\)/, `${unlessTruncating}${POINT}.multiplyUnsafe(this, $1)`),
    since('1.9.2')
      ? atStart(/toBytes\((isCompressed) = true\)/, `${POINT}.toBytes(this, $1)`)
      : atStart(/toRawBytes\((isCompressed) = true\)/, `${POINT}.toBytes(this, $1)`),
    since('1.9.5') && after(/static fromBytes\(bytes\) \{/, returning(`${POINT}.fromBytes(bytes)`)),
    !since('2.0.0') && after(/static fromHex\(hex\) \{/, returning(`${POINT}.fromHex(hex)`)),
    !since('2.0.0') && atStart(/fromPrivateKey\((\w+)\)/, `${POINT}.fromSecretKey($1)`),
    since('2.3.0') && atStart(/mulAddUnsafe\(a, other, b\)/, `${POINT}.sum([this, other], [a, b], false)`),
  ].filter((edit) => edit !== false);
}

/** With a fourth argument, `prepSig` handles the message and the options as always, and leaves the key alone. */
function signingEdits(version: string): Edit[] {
  const format = isAtLeast(version, '2.5.0') ? ', format' : '';
  return [
    replace(/(function prepSig\(.*)\) \{/, '$1, __withoutKey) {'),
    after(/const d =(?= .*\((?:Fn, )?(?:private|secret)Key\);)/, '__withoutKey ? _1n :'),
    after(/const seedArgs =/, '__withoutKey ? [] :'),
    before(
      /const seed = .*seedArgs/,
      `if (__withoutKey) return { digest: h1int, lowS, entropy: seedArgs[0]${format} };`,
    ),
    replace(
      /(const \{ seed, k2sig.*) \} = (prepSig\((\w+, (\w+), opts)\))/,
      `$1, signature: __signature } = ${ECDSA}.sign($4, () => prepSig($3, true)) ?? $2`,
    ),
    before(/drbg\(seed, k2sig\)/, '__signature ??'),
  ];
}

function ecdsaEdits(version: string): Edit[] {
  // Some releases also check the recovery id of a signature that has one.
  const verify = `${ECDSA}.verify(r, s, h, P)`;
  return [
    atStart(/isValid(?:Private|Secret)Key\((\w+)\)/, `${POINT}.isSecretKey($1)`),
    atStart(/getPublicKey\((\w+), isCompressed = true\)/, `${POINT}.getPublicKey($1, isCompressed)`),
    atStart(
      /getSharedSecret\((\w+, \w+), isCompressed = true\)/,
      `${POINT}.getSharedSecret($1, isCompressed)`,
    ),
    atStart(/recoverPublicKey\((\w+)\)/, `${ECDSA}.recover(this, $1)`),
    before(
      /const is = /,
      `${isAtLeast(version, '2.0.0') ? "if (format !== 'recovered') " : ''}${returningAny(verify)}`,
    ),
    ...signingEdits(version),
  ];
}

function secp256k1Edits(version: string, curve: string): Edit[] {
  const context = `{ kind: 'noble', Point: ${curve}.Point ?? ${curve}.ProjectivePoint, Signature: ${curve}.Signature, takesHex: ${!isAtLeast(version, '2.0.0')}, liftX: lift_x }`;
  return [
    after(/function lift_x\(x\) \{/, returning(`${SCHNORR}.liftX(x)`)),
    after(/function schnorrGetPublicKey\((\w+)\) \{/, returning(`${SCHNORR}.schnorrGetPublicKey($1)`)),
    before(
      /const \{ bytes: px, scalar: d \} = schnorrGetExtPubKey\((\w+)\);/,
      `const __signed = ${SCHNORR}.schnorrSign(m, $1, auxRand); if (__signed) { ` +
        "if (!schnorrVerify(__signed.signature, m, __signed.publicKey)) throw new Error('sign: Invalid signature produced'); " +
        'return __signed.signature; }',
    ),
    after(/const pub = .*publicKey.*\);/, returningAny(`${SCHNORR}.schnorrVerify(sig, m, pub)`)),
    append(`var __fourfold = __attach(__copy, ${context});`),
  ];
}

function pippengerEdits(version: string): Edit[] {
  if (!isAtLeast(version, '1.6.0')) return [];
  // Before 2.3, noble documents `pippenger` as constant-time, so its callers may pass secrets.
  const call = `__accessors.get(c)?.()?.sum(points, scalars, ${!isAtLeast(version, '2.3.0')})`;
  return [before(/const wbits = .*bitLen/, returning(call))];
}

const FILES = ['secp256k1.js', 'abstract/weierstrass.js', 'abstract/curve.js', 'abstract/modular.js'];

export const nobleCurves: Library = {
  label: (version) => `@noble/curves@${Number.parseInt(version, 10)}`,
  paths: [...FILES, ...FILES.map((file) => `esm/${file}`)],
  files(version) {
    const build = (folder: string, curve: string) => ({
      [`${folder}secp256k1.js`]: { isEntry: true, edits: secp256k1Edits(version, curve) },
      [`${folder}abstract/weierstrass.js`]: { edits: [...pointEdits(version), ...ecdsaEdits(version)] },
      [`${folder}abstract/curve.js`]: { edits: pippengerEdits(version) },
      [`${folder}abstract/modular.js`]: { edits: [] },
    });
    if (isAtLeast(version, '2.0.0')) return build('', 'secp256k1');
    return { ...build('', 'exports.secp256k1'), ...build('esm/', 'secp256k1') };
  },
};
