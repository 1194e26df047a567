import { secp256k1 } from '@noble/curves/secp256k1';

export function middleware() {
  return new Response(secp256k1.getPublicKey(7n));
}

export const config = { matcher: '/key' };
