// OpenSSL, through node:crypto, writes the keys that are read here, and reads those that are written.

import { execFileSync } from 'node:child_process';
import * as crypto from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { secp256k1 as noble } from '@noble/curves/secp256k1.js';
import { exportKey, importKey } from 'fourfold/key-formats';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { fromBase64, toBase64, toBase64Url } from '../../../ts/key-formats/base64.ts';
import { expectError, fromHex, toHex } from '../../support.js';
import { n, range, seeded, thrownBy, word } from './support.js';

const base64url = (bytes) => Buffer.from(bytes).toString('base64url');
const armour = (label, der) =>
  `-----BEGIN ${label}-----\n${Buffer.from(der).toString('base64')}\n-----END ${label}-----\n`;

/** A DER element of under 256 bytes, in hex. */
function element(tag, ...parts) {
  const length = parts.join('').length / 2;
  return `${tag}${length > 127 ? '81' : ''}${toHex(Uint8Array.of(length))}${parts.join('')}`;
}
const CURVE = element('06', '2b8104000a');
const ALGORITHM = element('30', element('06', '2a8648ce3d0201'), CURVE);
const spki = (point) => fromHex(element('30', ALGORITHM, element('03', '00', toHex(point))));
const sec1 = (secret, ...more) => element('30', '020101', element('04', toHex(secret)), ...more);
const named = element('a0', CURVE);
const withPoint = (point) => element('a1', element('03', '00', toHex(point)));

function keysOf(secretKey) {
  const [publicKey, long] = [true, false].map((compressed) => noble.getPublicKey(secretKey, compressed));
  const [x, y, d] = [long.slice(1, 33), long.slice(33), secretKey].map(base64url);
  const privateObject = crypto.createPrivateKey({
    format: 'jwk',
    key: { kty: 'EC', crv: 'secp256k1', x, y, d },
  });
  const publicObject = crypto.createPublicKey(privateObject);
  return { pair: { publicKey, secretKey }, publicKey, secretKey, long, privateObject, publicObject };
}

const { pair, publicKey, secretKey, long, privateObject, publicObject } = keysOf(seeded('key'));
const stranger = noble.getPublicKey(seeded('stranger'), false);
const pem = privateObject.export({ format: 'pem', type: 'sec1' });
const jwk = privateObject.export({ format: 'jwk' });

test.each([word(1n), word(n - 1n), ...range(8).map((index) => seeded(`key ${index}`))].map(keysOf))(
  'key %# is read and written as OpenSSL does',
  ({ pair, publicKey, privateObject, publicObject }) => {
    for (const format of ['pem', 'der', 'jwk']) {
      for (const type of ['pkcs8', 'sec1'])
        expect(importKey(privateObject.export({ format, type }))).toStrictEqual(pair);
      expect(importKey(publicObject.export({ format, type: 'spki' }))).toStrictEqual({ publicKey });
      const plain = (value) => (format === 'der' ? new Uint8Array(value) : value);
      expect(exportKey(pair, format)).toEqual(plain(privateObject.export({ format, type: 'pkcs8' })));
      expect(exportKey({ publicKey }, format)).toEqual(plain(publicObject.export({ format, type: 'spki' })));
    }
  },
);

test.each(
  Object.entries({
    'after an EC PARAMETERS block': armour('EC PARAMETERS', fromHex(CURVE)) + pem,
    'after text and a certificate': `Bag Attributes\n  localKeyID: 01 00\n${armour('CERTIFICATE', long)}${pem}more`,
    'beside its public key': publicObject.export({ format: 'pem', type: 'spki' }) + pem,
    'with CRLF and a byte order mark': `\ufeff${pem.replaceAll('\n', '\r\n')}`,
    indented: pem.replace(/^/gm, '    '),
    'on one line': pem.replaceAll('\n', ' '),
    'with its line ends written out': JSON.stringify(pem),
    'with a compressed point': fromHex(sec1(secretKey, named, withPoint(publicKey))),
    'with no point': fromHex(sec1(secretKey, named)),
    'with no curve': fromHex(sec1(secretKey, withPoint(long))),
    'with a zero for a sign': fromHex(sec1(Uint8Array.of(0, ...secretKey), named)),
    'in a bare PKCS#8': fromHex(element('30', '020100', ALGORITHM, element('04', sec1(secretKey)))),
    'in PKCS#8 version 2': fromHex(
      element(
        '30',
        '020101',
        ALGORITHM,
        element('04', sec1(secretKey)),
        'a000',
        element('81', '00', toHex(long)),
      ),
    ),
    "in Hedera's layout": fromHex(`3030020100300706052b8104000a04220420${toHex(secretKey)}`),
    'in a JWK with no point': { kty: 'EC', crv: 'secp256k1', d: jwk.d },
    "in Azure's JWK": {
      ...jwk,
      kty: 'EC-HSM',
      crv: 'P-256K',
      x: btoa(String.fromCharCode(...long.slice(1, 33))),
    },
  }),
)('a secret key is read %s', (_, input) => {
  expect(importKey(input)).toStrictEqual(pair);
});

test('other forms of points, secrets and curves are read', () => {
  const hybrid = Uint8Array.of(6 + (long[64] & 1), ...long.slice(1));
  for (const point of [publicKey, hybrid]) expect(importKey(spki(point))).toStrictEqual({ publicKey });
  expect(importKey(fromHex(`302d300706052b8104000a032200${toHex(publicKey)}`))).toStrictEqual({ publicKey });
  const explicit = crypto.generateKeyPairSync('ec', { namedCurve: 'secp256k1', paramEncoding: 'explicit' });
  for (const [half, type] of [
    ['publicKey', 'spki'],
    ['privateKey', 'pkcs8'],
    ['privateKey', 'sec1'],
  ]) {
    const der = explicit[half].export({ format: 'der', type });
    expect(toHex(der)).toContain(toHex(word(n)));
    expect(exportKey(importKey(der), 'jwk')).toEqual(explicit[half].export({ format: 'jwk' }));
    // Another generator makes another curve.
    const corrupted = toHex(der).replace(noble.Point.BASE.toHex(false), toHex(stranger));
    expectError(() => importKey(fromHex(corrupted)), 'INVALID_CURVE', /unnamed curve of 256 bits/);
  }
});

test('a short secret is read only where a public key confirms it', () => {
  const small = keysOf(seeded('small').with(0, 0));
  const digits = small.secretKey.slice(1);
  const bareJwk = (d) => ({ kty: 'EC', crv: 'secp256k1', d });
  const hedera = (secret) =>
    element('30', '020100', element('30', CURVE), element('04', element('04', toHex(secret))));
  const confirmed = [
    { ...small.privateObject.export({ format: 'jwk' }), d: base64url(digits) },
    fromHex(sec1(digits, named, withPoint(small.long))),
    armour('EC PRIVATE KEY', fromHex(sec1(digits, named))) + armour('PUBLIC KEY', spki(small.long)),
  ];
  for (const input of confirmed) expect(importKey(input)).toStrictEqual(small.pair);

  const cut = range(32).flatMap((length) => {
    const secret = secretKey.slice(0, length);
    const inPkcs8 = element('30', '020100', ALGORITHM, element('04', sec1(secret)));
    const ders = [sec1(secret, named), sec1(secret, named, withPoint(long)), inPkcs8, hedera(secret)];
    return [bareJwk(base64url(secret)), { ...jwk, d: base64url(secret) }, ...ders.map(fromHex)];
  });
  for (const input of [...cut, bareJwk(jwk.d.slice(0, 42)), bareJwk(jwk.d.slice(0, 2))])
    expectError(() => importKey(input), 'INVALID_KEY', /32 bytes.*cut short/);
});

test('neither call changes its input or shares memory with it', () => {
  const der = exportKey(pair, 'der');
  const copy = der.slice();
  importKey(der).secretKey.fill(0);
  expect([der, pair.secretKey]).toEqual([copy, seeded('key')]);
});

describe('the message names', () => {
  test.each([
    ['ec', { namedCurve: 'prime256v1' }, /P-256/],
    ['ec', { namedCurve: 'secp384r1' }, /P-384/],
    ['ec', { namedCurve: 'secp521r1' }, /P-521/],
    ['ec', { namedCurve: 'brainpoolP256r1' }, /brainpoolP256r1/],
    ['ec', { namedCurve: 'sect163k1' }, /OID 1\.3\.132\.0\.1$/],
    ['ed25519', {}, /Ed25519/],
    ['x25519', {}, /X25519/],
    ['rsa', { modulusLength: 512 }, /RSA/],
  ])('the curve of %s %o', (kind, options, name) => {
    const { privateKey, publicKey } = crypto.generateKeyPairSync(kind, options);
    const inputs = ['pem', 'der'].flatMap((format) => [
      privateKey.export({ format, type: 'pkcs8' }),
      publicKey.export({ format, type: 'spki' }),
      ...(kind === 'ec' ? [privateKey.export({ format, type: 'sec1' })] : []),
    ]);
    if (kind === 'rsa') inputs.push(privateKey.export({ format: 'pem', type: 'pkcs1' }));
    if (!/^(brain|sect)/.test(options.namedCurve)) inputs.push(privateKey.export({ format: 'jwk' }));
    for (const input of inputs) expectError(() => importKey(input), 'INVALID_CURVE', name);
  });

  test.each([
    ['pem', 'pkcs8'],
    ['der', 'pkcs8'],
    ['pem', 'sec1'],
  ])('encryption, in %s %s', (format, type) => {
    const input = privateObject.export({ format, type, cipher: 'aes-128-cbc', passphrase: 'open' });
    expectError(() => importKey(input), 'INVALID_KEY', /encrypted/);
  });

  test.runIf(which.sync('openssl', { nothrow: true }))('the other files that OpenSSL writes', () => {
    const folder = mkdtempSync(join(tmpdir(), 'fourfold-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const openssl = (command) => execFileSync('openssl', command.split(' '), { cwd: folder });
    writeFileSync(join(folder, 'key.pem'), pem);
    openssl('req -new -x509 -key key.pem -subj /CN=test -out certificate.pem');
    for (const [command, cause] of [
      ['x509 -in certificate.pem -outform der', /a certificate/],
      ['req -new -key key.pem -subj /CN=test -outform der', /a request/],
      ['pkcs12 -export -inkey key.pem -in certificate.pem -passout pass:open', /PKCS#12/],
      ['crl2pkcs7 -nocrl -certfile certificate.pem -outform der', /PKCS#7/],
    ]) {
      expectError(() => importKey(openssl(command)), 'INVALID_KEY', cause);
    }
  });

  test('halves that do not match', () => {
    for (const call of [
      () => importKey(fromHex(sec1(secretKey, named, withPoint(stranger)))),
      () => importKey(pem + armour('PUBLIC KEY', spki(stranger))),
      () => importKey({ ...jwk, d: base64url(seeded('stranger')) }),
      () => exportKey({ secretKey, publicKey: stranger }, 'pem'),
    ]) {
      expectError(call, 'INVALID_KEY', /mismatched/);
    }
  });

  test.each([
    [Buffer.from(pem), 'INVALID_KEY', /PEM as text/],
    [JSON.stringify(jwk), 'INVALID_KEY', /JSON\.parse/],
    [{ ...jwk, kty: 'ec' }, 'INVALID_KEY', /spelt exactly/],
    ['\n', 'INVALID_KEY', /empty/],
    [{ keys: [jwk] }, 'INVALID_KEY', /one of its keys/],
    [toHex(secretKey), 'INVALID_KEY', /is hex.*raw key/],
    [` 0X${toHex(spki(long)).toUpperCase()}\r\n`, 'INVALID_KEY', /is hex.*DER as bytes/],
    [Buffer.from(toHex(secretKey)), 'INVALID_KEY', /bytes are text/],
    [Buffer.from(spki(long)).toString('base64'), 'INVALID_KEY', /bare base64/],
    [secretKey, 'INVALID_KEY', /32 bytes.*secret key: a raw key/],
    [secretKey.with(0, 0x30), 'INVALID_KEY', /32 bytes.*secret key: a raw key/],
    [publicKey, 'INVALID_KEY', /33 bytes.*public key/],
    [long, 'INVALID_KEY', /65 bytes.*public key/],
    [new Uint8Array(), 'INVALID_KEY', /empty/],
    [noble.sign(long, secretKey, { format: 'der' }), 'INVALID_KEY', /signature/],
    [pem.slice(0, -20), 'INVALID_KEY', /END/],
    [pem.replace('MHQ', 'M*Q'), 'INVALID_KEY', /not base64/],
    [armour('CERTIFICATE', long), 'INVALID_KEY', /only CERTIFICATE/],
    [Uint8Array.of(...spki(long), 0), 'INVALID_KEY', /whole/],
    [fromHex(sec1(secretKey)), 'INVALID_KEY', /name its curve/],
    [fromHex(sec1(word(n), named)), 'INVALID_SCALAR', /n - 1/],
    [spki(long.with(64, long[64] ^ 1)), 'INVALID_POINT', /not a point/],
    [{ ...jwk, y: undefined }, 'INVALID_TYPE', /JWK's y/],
    [privateObject, 'INVALID_TYPE', /PEM text/],
    [pem.padStart(65537), 'TOO_LARGE', /65536/],
  ])('the cause of mistake %#, and shows no secret', (input, code, message) => {
    expectError(() => importKey(input), code, message);
    expect(thrownBy(() => importKey(input)).message).not.toMatch(/[\w+/]{20}/);
  });
});

test('a key with any one byte changed or its end cut off is refused with a code, or is the same key', () => {
  const der = exportKey(pair, 'der');
  const inputs = [...der.keys()].flatMap((index) => [
    der.slice(0, index),
    ...[1, 0x20, 0x80].map((bit) => der.with(index, der[index] ^ bit)),
  ]);
  for (const input of inputs) {
    let outcome;
    try {
      outcome = toHex(importKey(input).secretKey);
    } catch (error) {
      outcome = error.code;
    }
    expect(outcome).toMatch(new RegExp(`^(INVALID_(KEY|CURVE|POINT)|${toHex(secretKey)})$`));
  }
});

test("base64 is Node's, for every length and character", () => {
  for (const bytes of range(70).map((length) => seeded('bytes', length))) {
    const texts = ['base64', 'base64url'].map((alphabet) => Buffer.from(bytes).toString(alphabet));
    expect([toBase64(bytes), toBase64Url(bytes)]).toEqual(texts);
    for (const text of texts) expect(fromBase64(text, 'text')).toEqual(bytes);
  }
  for (const text of range(0x180).map((code) => `A${String.fromCharCode(code)}AA`)) {
    if (/^[\w+/\s-]+$/.test(text))
      expect(toHex(fromBase64(text, 'text'))).toBe(toHex(Buffer.from(text.replace(/\s/, ''), 'base64')));
    else expect(() => fromBase64(text, 'text')).toThrow('not base64');
  }
});
