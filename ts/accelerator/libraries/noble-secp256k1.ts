// Where @noble/secp256k1 calls the fast paths of ts/accelerator/fast-paths/noble.ts.
//
// This library takes its SHA-256 and HMAC from the application, which may leave them unset or supply others. So
// signing and BIP-340 stay the release's own code, and only their point arithmetic is replaced.

import {
  after,
  append,
  before,
  type Edit,
  isAtLeast,
  type Library,
  returning,
  returningAny,
} from './edits.js';

const FAST = '__fourfold?.()?';

function attaching(version: string): Edit {
  const liftX = isAtLeast(version, '2.3.0') ? ', liftX: lift_x' : '';
  const context = `{ kind: 'noble', Point, Signature, takesHex: ${!isAtLeast(version, '3.0.0')}${liftX} }`;
  return append(`var __fourfold = __attach(__copy, ${context});`);
}

/** Version 1 has an affine `Point`. It throws on multiplying a point that was given an invalid window size. */
function version1(version: string): Edit[] {
  const inPoint = (head: string, code: string) => after(new RegExp(`class Point \\{[^]*?${head} \\{`), code);
  const hasValidWindow = (point: string) => `if (256 % (${point}._WINDOW_SIZE || 1) === 0)`;
  return [
    inPoint('add\\(other\\)', returning(`${FAST}.add(this, other)`)),
    inPoint('double\\(\\)', returning(`${FAST}.add(this, this)`)),
    inPoint(
      'multiply\\(scalar\\)',
      `${hasValidWindow('this')} ${returning(`${FAST}.multiply(this, scalar)`)}`,
    ),
    inPoint(
      'multiplyAndAddUnsafe\\(Q, a, b\\)',
      `if (a && b) ${returning(`${FAST}.sum([this, Q], [a, b], false)`)}`,
    ),
    inPoint('toRawBytes\\(isCompressed = false\\)', returning(`${FAST}.toBytes(this, isCompressed)`)),
    inPoint(
      'static fromCompressedHex\\(bytes\\)',
      returning(`${FAST}.fromBytes(bytes.length === 32 ? Uint8Array.of(2, ...bytes) : bytes)`),
    ),
    inPoint(
      'static fromPrivateKey\\(privateKey\\)',
      `${hasValidWindow('Point.BASE')} ${returning(`${FAST}.fromSecretKey(privateKey)`)}`,
    ),
    after(
      /function getSharedSecret\(privateA, publicB, isCompressed = false\) \{/,
      returning(`${FAST}.getSharedSecret(privateA, publicB, isCompressed)`),
    ),
    before(/const sinv = /, returningAny(`${FAST}.verify(r, s, h, P)`)),
    before(/const rinv = /, returning(`${FAST}.recoverFromInteger({ r, s, recovery }, h)`)),
    attaching(version),
  ];
}

function versions2And3(version: string): Edit[] {
  const since = (oldest: string) => isAtLeast(version, oldest);
  const recover = `${FAST}.recoverFromInteger({ r, s, recovery${since('2.3.0') ? '' : ': rec'} }, h)`;
  const encodeRecovered = since('3.2.0') ? '?.toBytes(isCompressed)' : since('3.0.0') ? '?.toBytes()' : '';
  return [
    after(/^ +add\(other\) \{/m, returning(`${FAST}.add(this, other)`)),
    before(/if \(this\.equals\(G\)\)/, returning(`${FAST}.multiply(this, n)`)),
    ...(since('2.3.0')
      ? [
          after(/static fromBytes\(bytes\) \{/, returning(`${FAST}.fromBytes(bytes)`)),
          after(/^ +toBytes\(isCompressed = true\) \{/m, returning(`${FAST}.toBytes(this, isCompressed)`)),
          after(/const lift_x = \(x\) => \{/, returning(`${FAST}.liftX(x)${since('3.2.0') ? '' : '?.y'}`)),
        ]
      : [
          after(/static fromHex\(hex\) \{/, returning(`${FAST}.fromHex(hex)`)),
          after(/^ +toRawBytes\(isCompressed = true\) \{/m, returning(`${FAST}.toBytes(this, isCompressed)`)),
        ]),
    after(
      /getPublicKey(?: = )?\((\w+), isCompressed = true\) (?:=> )?\{/,
      returning(`${FAST}.getPublicKey($1, isCompressed)`),
    ),
    after(
      /getSharedSecret(?: = )?\((\w+, \w+), isCompressed = true\) (?:=> )?\{/,
      returning(`${FAST}.getSharedSecret($1, isCompressed)`),
    ),
    // From 3.2 on, `verify` also checks the recovery id of a signature that has one.
    since('3.2.0')
      ? before(/const is = /, `if (format !== 'recovered') ${returningAny(`${FAST}.verify(r, s, h, Q)`)}`)
      : before(/const is = /, returningAny(`${FAST}.verify(r, s, h, P)`)),
    before(/const ir = /, returning(recover + encodeRecovered)),
    attaching(version),
  ];
}

export const nobleSecp256k1: Library = {
  label: (version) => `@noble/secp256k1@${Number.parseInt(version, 10)}`,
  paths: ['index.js', 'lib/index.js', 'lib/esm/index.js'],
  files(version): ReturnType<Library['files']> {
    if (isAtLeast(version, '2.0.0')) return { 'index.js': { isEntry: true, edits: versions2And3(version) } };
    const file = { isEntry: true, edits: version1(version) };
    return { 'lib/index.js': file, 'lib/esm/index.js': file };
  },
};
