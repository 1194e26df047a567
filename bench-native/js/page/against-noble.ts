// The tables of the front page's race on keys and signatures.

import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { secp256k1 as noble } from '@noble/curves/secp256k1.js';
import { secp256k1 } from 'fourfold/secp256k1';
import { ted127 } from 'fourfold/ted127';
import { nobleShaped } from '../ecdsa.mjs';
import type { Table } from '../harness.mjs';
import { agreementCells, schemeCells, signingCells } from '../scheme.mjs';

export const againstNoble = (): Table[] => [
  { title: 'secp256k1', implementations: { fourfold: nobleShaped(secp256k1), noble: nobleShaped(noble) } },
  {
    title: 'ted127',
    implementations: {
      fourfold: schemeCells(ted127),
      noble: { ...signingCells(ed25519), ...agreementCells(x25519) },
    },
  },
];
