// npm start: shows a key agreement and a signature made with the built package, and then times them.

import { backend, ted127 } from 'fourfold';
import { formatRows } from '../bench-native/js/format.mjs';
import { equalBytes, measure } from '../bench-native/js/harness.mjs';
import { schemeCells } from '../bench-native/js/scheme.mjs';

const hex = (/** @type {Uint8Array} */ bytes) => Buffer.from(bytes).toString('hex');

const alice = ted127.keygen();
const bob = ted127.keygen();
const alicesSecret = ted127.getSharedSecret(alice.secretKey, bob.publicKey);
const agreed = equalBytes(alicesSecret, ted127.getSharedSecret(bob.secretKey, alice.publicKey));

const message = new TextEncoder().encode('Four dimensions, a quarter of the doublings');
const signature = ted127.sign(message, alice.secretKey);
const valid = ted127.verify(signature, message, alice.publicKey);

console.log(`ted127 in Node ${process.versions.node}, on the ${backend()} back end

  Alice's public key  ${hex(alice.publicKey)}
  Bob's public key    ${hex(bob.publicKey)}
  Shared secret       ${hex(alicesSecret)}
  Both agree          ${agreed}
  Alice's signature   ${hex(signature.subarray(0, 32))}
                      ${hex(signature.subarray(32))}
  It verifies         ${valid}
`);
if (!agreed || !valid) process.exit(1);

const table = { title: 'ted127', implementations: { ted127: schemeCells(ted127) } };
const [{ implementations }] = await measure([table], { seconds: 0.5 });
const rows = Object.entries(implementations.ted127).map(([operation, { microseconds }]) => [
  operation,
  microseconds.toFixed(1),
  Math.round(1e6 / microseconds).toLocaleString('en'),
]);
console.log(formatRows([['', 'microseconds', 'per second'], ...rows]));
