// Names what people pass in place of a key file, and says what to do with it.

import { BitString, Integer, ObjectIdentifier, OctetString, Sequence } from 'asn1js';
import type { Element } from './asn1.js';
import { encryptedKey, invalidKey, otherCurve } from './key.js';

/** The labels of the PEM blocks that hold a key. */
export const KEY_LABELS = ['PUBLIC KEY', 'PRIVATE KEY', 'EC PRIVATE KEY'];

/** The content types of PKCS#7, which PKCS#12 uses too, start with this identifier. */
const CONTENT_TYPE = '1.2.840.113549.1.7.';
const SEQUENCE_TAG = 0x30;

const RAW_KEY = 'a raw key needs no import, so pass its bytes straight to secp256k1';
const FROM_CERTIFICATE = 'take out its public key with `openssl x509 -pubkey -noout`';

const isText = (bytes: Uint8Array) =>
  bytes.every((byte) => (byte >= 32 && byte < 127) || [9, 10, 13].includes(byte));

/** Throws for bytes that cannot be DER of a key, because they are a bare secret key, a bare point or text. */
export function refuseRawKey(bytes: Uint8Array): void {
  const { length } = bytes;
  if (length === 0) throw invalidKey('the input is empty');
  // A secret key may start with any byte, so it is told by its length, unless the DER header agrees with that.
  if (length === 32 && !(bytes[0] === SEQUENCE_TAG && bytes[1] === 30))
    throw invalidKey(`these 32 bytes are not DER, and may be a secret key: ${RAW_KEY}`);
  if ([33, 64, 65].includes(length) && bytes[0] !== SEQUENCE_TAG && !isText(bytes))
    throw invalidKey(`these ${length} bytes are not DER, and may be a public key: ${RAW_KEY}`);
  // DER of a key has a tag below 9 in its first seven bytes, where this test stops.
  if (isText(bytes))
    throw invalidKey(
      'these bytes are text, not DER: pass PEM as text, a JWK as an object, and hex decoded to bytes',
    );
}

function isContentInfo([type]: Element[]): boolean {
  return type instanceof ObjectIdentifier && type.getValue().startsWith(CONTENT_TYPE);
}

/** Throws if these are the fields of a well-known structure that is not a plain key. */
export function refuseOtherStructure(fields: Element[]): void {
  const [first, second, third] = fields;
  if (first instanceof Sequence && second instanceof OctetString) throw encryptedKey();
  if (first instanceof Integer && second instanceof Sequence && isContentInfo(second.valueBlock.value))
    throw invalidKey('this is a PKCS#12 file: take out its key with `openssl pkcs12 -nocerts -nodes`');
  if (isContentInfo(fields)) throw invalidKey('this is a PKCS#7 message or list of certificates, not a key');
  if (first instanceof Sequence && second instanceof Sequence && third instanceof BitString)
    throw invalidKey(`this is a certificate, or a request for one: ${FROM_CERTIFICATE}`);
  if (fields.length >= 2 && fields.every((field) => field instanceof Integer))
    throw invalidKey('this is a list of integers, such as a signature or an RSA key in PKCS#1');
}

/** The error for a text that has no key block. `labels` are those of the blocks that it does have. */
export function explainText(text: string, labels: string[]): Error {
  const algorithm = labels.find((label) => /^[RD]SA /.test(label))?.slice(0, 3);
  if (algorithm) return otherCurve(algorithm);
  const wanted = `the text must have a block named ${KEY_LABELS.join(' or ')}`;
  const remedy = labels.includes('CERTIFICATE') ? `: ${FROM_CERTIFICATE}` : '';
  if (labels.length > 0)
    return invalidKey(`${wanted}, and has only ${[...new Set(labels)].join(', ')}${remedy}`);
  const packed = text.replace(/\s/g, '');
  if (packed === '') return invalidKey('the text is empty');
  if (packed.startsWith('{')) return invalidKey('pass a JWK as an object: use JSON.parse');
  if (/^(0x)?[\da-f:]+$/i.test(packed))
    return invalidKey(`the text is hex, not PEM. Decode it, and pass DER as bytes; ${RAW_KEY}`);
  if (/^[\w+/]{40,}=*$/.test(packed))
    return invalidKey(
      'the text is bare base64, with no -----BEGIN and -----END lines. Add them, or decode it and pass DER as bytes',
    );
  return invalidKey(`${wanted}, between whole -----BEGIN and -----END lines`);
}
