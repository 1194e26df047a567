// SPKI (RFC 5480), PKCS#8 (RFC 5958) and SEC 1 (RFC 5915).

import { BitString, Constructed, Integer, ObjectIdentifier, OctetString, Sequence } from 'asn1js';
import { pointCompress } from '../entries/tiny-secp256k1.js';
import {
  bitsOf,
  CONTEXT_SPECIFIC,
  childrenOf,
  contextTag,
  decode,
  type Element,
  malformed,
  octetsOf,
} from './asn1.js';
import { checkAlgorithm, checkCurve, EC_PUBLIC_KEY, SECP256K1 } from './identifiers.js';
import { completed, fromSecretInteger, invalidKey, type Key } from './key.js';
import { refuseOtherStructure, refuseRawKey } from './mistakes.js';

/** Public keys that were found outside a structure, and that its secret key must match. */
type Points = (Uint8Array | undefined)[];

/** Reads an ECPrivateKey. `isCurveKnown` says whether an enclosing PKCS#8 has named the curve. */
function readSec1([, secret, ...optional]: Element[], isCurveKnown: boolean, points: Points): Key {
  const [curve, point] = [0, 1].map((tag) => {
    const wrapper = contextTag(optional, tag);
    return wrapper && childrenOf(wrapper)[0];
  });
  if (curve) checkCurve(curve);
  // A public key that matches shows the curve as well as a name does.
  else if (!isCurveKnown && !point) throw invalidKey('the key does not name its curve');
  return fromSecretInteger(octetsOf(secret), 'the secret key', point && bitsOf(point), ...points);
}

function readPkcs8([, algorithm, inner, ...optional]: Element[], outerPoints: Points): Key {
  checkAlgorithm(algorithm);
  // Version 2 may repeat the public key, as a bit string under a tag of its own.
  const repeated = contextTag(optional, 1);
  const points = [repeated && octetsOf(repeated).subarray(1), ...outerPoints];
  const content = decode(octetsOf(inner));
  // Hedera writes the secret as a bare octet string, as RFC 8410 does for Ed25519.
  if (content instanceof OctetString)
    return fromSecretInteger(octetsOf(content), 'the secret key', ...points);
  return readSec1(childrenOf(content), true, points);
}

/**
 * Reads a key, telling its structure by the types of the first two fields, and then wipes `der`.
 * A secret key must match each of `points`.
 */
export function readDer(der: Uint8Array, points: Points = []): Key {
  try {
    refuseRawKey(der);
    const fields = childrenOf(decode(der));
    refuseOtherStructure(fields);
    const [first, second] = fields;
    if (first instanceof Integer && second instanceof Sequence) return readPkcs8(fields, points);
    if (first instanceof Integer && second instanceof OctetString) return readSec1(fields, false, points);
    if (!(second instanceof BitString)) throw malformed();
    checkAlgorithm(first);
    return completed(undefined, bitsOf(second));
  } finally {
    der.fill(0);
  }
}

const sequence = (...value: Element[]) => new Sequence({ value });
const encode = (element: Element) => new Uint8Array(element.toBER());

/** Writes PKCS#8 for a secret key and SPKI for a public one, byte for byte as OpenSSL does. */
export function writeDer({ publicKey, secretKey }: Key): Uint8Array<ArrayBuffer> {
  const algorithm = sequence(...[EC_PUBLIC_KEY, SECP256K1].map((value) => new ObjectIdentifier({ value })));
  const point = new BitString({ valueHex: pointCompress(publicKey, false) });
  if (!secretKey) return encode(sequence(algorithm, point));
  const sec1 = sequence(
    new Integer({ value: 1 }),
    new OctetString({ valueHex: secretKey }),
    new Constructed({ idBlock: { tagClass: CONTEXT_SPECIFIC, tagNumber: 1 }, value: [point] }),
  );
  return encode(sequence(new Integer({ value: 0 }), algorithm, new OctetString({ valueHex: encode(sec1) })));
}
