// PEM: RFC 7468, read leniently.

import { fromBase64, toBase64 } from './base64.js';
import { readDer, writeDer } from './der.js';
import { completed, encryptedKey, type Key } from './key.js';
import { explainText, KEY_LABELS } from './mistakes.js';

const BLOCK = /-----BEGIN ([A-Z\d ]{1,30})-----((?:(?!-----).)*)-----END \1-----/gs;

/** Reads the key blocks of a text, which must all hold the same key. It skips other blocks and other text. */
export function readPem(text: string): Key {
  const blocks = Array.from(text.matchAll(BLOCK), ([, label, body]) => ({ label, body }));
  const keyBlocks = blocks.filter(({ label }) => KEY_LABELS.includes(label));
  const isEncrypted = ({ label, body }: (typeof blocks)[number]) =>
    label.startsWith('ENCRYPTED') || body.trimStart().startsWith('Proc-Type:');
  if (blocks.some(isEncrypted)) throw encryptedKey();
  if (keyBlocks.length === 0) {
    throw explainText(
      text,
      blocks.map(({ label }) => label),
    );
  }
  const keys: Key[] = [];
  // Public keys come first, since one may have to confirm a short secret.
  keyBlocks.sort((a, b) => KEY_LABELS.indexOf(a.label) - KEY_LABELS.indexOf(b.label));
  try {
    for (const { label, body } of keyBlocks) {
      // A key kept in an environment variable often has its line ends written out as \n.
      const der = fromBase64(body.replace(/\\[nr]/g, ''), `the ${label} block`);
      keys.push(readDer(der, [keys[0]?.publicKey]));
    }
    return completed(keys.find((key) => key.secretKey)?.secretKey, ...keys.map((key) => key.publicKey));
  } finally {
    for (const { secretKey } of keys) secretKey?.fill(0);
  }
}

export function writePem(key: Key): string {
  const label = key.secretKey ? 'PRIVATE KEY' : 'PUBLIC KEY';
  const der = writeDer(key);
  const lines = toBase64(der).replace(/.{1,64}/gs, '$&\n');
  der.fill(0);
  return `-----BEGIN ${label}-----\n${lines}-----END ${label}-----\n`;
}
