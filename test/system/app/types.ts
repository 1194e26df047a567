// Checked as an ES module and as CommonJS, under each module resolution.

import { backend, type FourfoldError, init, type Signer, ted127 } from 'fourfold';

const { secretKey, publicKey } = ted127.keygen();
const signer: Signer = ted127.signer(secretKey);
export const valid: boolean = ted127.verify(signer.sign(publicKey), publicKey, signer.publicKey);
export const imaginary: bigint = ted127.Point.BASE.multiply(2n).toAffine().x[1];
export const name: 'fma' | 'simd' = backend();
export const code = init({ backend: 'simd' }).catch((error: FourfoldError) => error.code);

// @ts-expect-error A message is bytes.
ted127.sign('hello', secretKey);
