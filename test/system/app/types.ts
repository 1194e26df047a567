// Checked as an ES module and as CommonJS, under each module resolution.

import { backend, type FourfoldError, init, type Point, type Signer, ted127 } from 'fourfold';
import * as many from 'fourfold/curves';
import * as fourq from 'fourfold/fourq';
import { exportKey, importKey } from 'fourfold/key-formats';
import * as k1 from 'fourfold/secp256k1';

const { secretKey, publicKey } = ted127.keygen();
const signer: Signer = ted127.signer(secretKey);
export const valid: boolean = ted127.verify(signer.sign(publicKey), publicKey, signer.publicKey);
export const imaginary: bigint = ted127.Point.BASE.multiply(2n).toAffine().x[1];
export const name: 'fma' | 'wide' | 'simd' = backend();
export const code = init({ backend: 'simd' }).catch((error: FourfoldError) => error.code);

// Neither name needs a type argument, and each entry's `Point` has its own coordinates.
export const pairs = (a: Point, b: fourq.Point): bigint => a.x[0] + b.y[1];
export const integer = (point: k1.Point = k1.secp256k1.Point.BASE): bigint => point.x;
export const points: many.Point[] = Object.values(many.curves).map((curve) => curve.Point.BASE);
export const signers: k1.Signer[] = [k1.secp256k1.signer(secretKey), k1.schnorr.signer(secretKey)];
export const signed = signers[0].sign(publicKey, { format: 'ethereum', prehash: true });
export const others: fourq.Signer[] = [fourq.schnorrq.signer(secretKey), fourq.qubic.signer(secretKey)];
export const pem: string = exportKey(importKey(exportKey({ secretKey }, 'jwk')), 'pem');

// @ts-expect-error A message is bytes.
ted127.sign('hello', secretKey);
