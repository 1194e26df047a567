// The twelve curves that have a scheme, each through the entry that an application would import.

import { ted127 } from 'fourfold';
import { curves } from 'fourfold/curves';
import { curve4q, schnorrq } from 'fourfold/fourq';
import { schnorr, secp256k1 } from 'fourfold/secp256k1';

export interface KeyPair {
  secretKey: Uint8Array;
  publicKey: Uint8Array;
}

interface Agreement {
  keygen(): KeyPair;
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array): Uint8Array;
}

interface Signatures {
  keygen(): KeyPair;
  sign(message: Uint8Array, secretKey: Uint8Array): Uint8Array;
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;
}

export interface Suite {
  curve: string;
  label: string;
  agreement: Agreement;
  signatures: Signatures;
  /** The line of code that gets them, and what it calls each. */
  code: { imports: string; agreement: string; signatures: string };
  /** What the shared secret is. */
  secret: string;
  isStandard: boolean;
}

const HASHED = 'a hash of one coordinate of the shared point';

const importing = (names: string, entry: string) => `import { ${names} } from '${entry}';`;

function ownScheme(curve: string, scheme: Agreement & Signatures, imports: string, name: string): Suite {
  const code = { imports, agreement: name, signatures: name };
  return {
    curve,
    label: curve,
    agreement: scheme,
    signatures: scheme,
    code,
    secret: HASHED,
    isStandard: false,
  };
}

const ECDSA: Suite = {
  curve: 'secp256k1',
  label: 'secp256k1, ECDSA',
  agreement: secp256k1,
  signatures: secp256k1,
  code: {
    imports: importing('secp256k1', 'fourfold/secp256k1'),
    agreement: 'secp256k1',
    signatures: 'secp256k1',
  },
  secret: 'the whole shared point, compressed',
  isStandard: true,
};

export const SUITES: Record<string, Suite> = {
  ted127: ownScheme('ted127', ted127, importing('ted127', 'fourfold'), 'ted127'),
  secp256k1: ECDSA,
  bip340: {
    ...ECDSA,
    label: 'secp256k1, BIP-340',
    signatures: schnorr,
    code: {
      ...ECDSA.code,
      imports: importing('schnorr, secp256k1', 'fourfold/secp256k1'),
      signatures: 'schnorr',
    },
  },
  fourq: {
    curve: 'fourq',
    label: 'FourQ, SchnorrQ',
    agreement: curve4q,
    signatures: schnorrq,
    code: {
      imports: importing('curve4q, schnorrq', 'fourfold/fourq'),
      agreement: 'curve4q',
      signatures: 'schnorrq',
    },
    secret: 'the y of the shared point',
    isStandard: true,
  },
  ...Object.fromEntries(
    Object.entries(curves)
      .filter(([id]) => id !== 'ted127')
      .map(([id, scheme]) => [
        id,
        ownScheme(id, scheme, importing('curves', 'fourfold/curves'), `curves['${id}']`),
      ]),
  ),
};
