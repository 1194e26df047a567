'use client';

import { secp256k1 } from '@noble/curves/secp256k1';

/** It reads the list behind `standIns()` itself, since importing fourfold would bring the WebAssembly along. */
export default function Page() {
  const [status] = globalThis[Symbol.for('fourfold.standIns')];
  return <p>{`${secp256k1.getPublicKey(7n)}, running on ${status().running}`}</p>;
}
