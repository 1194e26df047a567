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
import { completed, encryptedKey, invalidKey, type Key, toWord } from './key.js';

/** @param isCurveKnown Whether an enclosing PKCS#8 has named the curve. */
function readSec1([, secret, ...optional]: Element[], isCurveKnown: boolean, outerKey?: Uint8Array): Key {
  const [curve, point] = [0, 1].map((tag) => {
    const wrapper = contextTag(optional, tag);
    return wrapper && childrenOf(wrapper)[0];
  });
  if (curve) checkCurve(curve);
  // A public key that matches shows the curve as well as a name does.
  else if (!isCurveKnown && !point) throw invalidKey('the key does not name its curve');
  const secretKey = toWord(octetsOf(secret), 'the secret key');
  try {
    return completed(secretKey, point && bitsOf(point), outerKey);
  } finally {
    secretKey.fill(0);
  }
}

function readPkcs8([, algorithm, inner, ...optional]: Element[]): Key {
  checkAlgorithm(algorithm);
  // Version 2 may repeat the public key, as a bit string under a tag of its own.
  const repeated = contextTag(optional, 1);
  return readSec1(childrenOf(decode(octetsOf(inner))), true, repeated && octetsOf(repeated).subarray(1));
}

/** The structure shows in the types of its first two fields. This wipes `der`. */
export function readDer(der: Uint8Array): Key {
  try {
    const fields = childrenOf(decode(der));
    const [first, second] = fields;
    if (first instanceof Integer && second instanceof Sequence) return readPkcs8(fields);
    if (first instanceof Integer && second instanceof OctetString) return readSec1(fields, false);
    if (first instanceof Sequence && second instanceof OctetString) throw encryptedKey();
    if (!(second instanceof BitString)) throw malformed();
    checkAlgorithm(first);
    return completed(undefined, bitsOf(second));
  } finally {
    der.fill(0);
  }
}

const sequence = (...value: Element[]) => new Sequence({ value });
const encode = (element: Element) => new Uint8Array(element.toBER());

/** The same bytes as OpenSSL writes. */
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
