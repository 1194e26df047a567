// What the page shows. A figure's id is that of bench-native: `curve/kind/name/implementation`.

import { MSM_CASE } from '../../../bench-native/js/page/cases.js';

export const OPERATIONS = { ecdh: 'ECDH', sign: 'Sign', verify: 'Verify', 'public-key': 'Public key' };
export type Operation = keyof typeof OPERATIONS;

/** Our implementations: natively, and in WebAssembly. */
export const NATIVE_BUILDS = ['assembly', 'portable'];
export const BACKENDS = ['fma', 'simd', 'wide', 'limb64'];

/** The back ends that a browser bundle embeds for a curve. Only `fourfold/curves` has `limb64`, and of these it has ted127. */
export const shippedBackends = (curve: string) => ['fma', 'simd', ...(curve === 'ted127' ? ['limb64'] : [])];

/** The curves that have every back end. */
export const TUNED_CURVES = { ted127: 'ted127', secp256k1: 'secp256k1', fourq: 'FourQ' };
export type TunedCurve = keyof typeof TUNED_CURVES;

export interface Rivals {
  /** The curve that these libraries compute on. */
  curve: string;
  title: string;
  inBrowser: string[];
  native: string[];
}

export const RIVALS = {
  ted127: {
    curve: 'curve25519',
    title: 'ted127 against X25519 and Ed25519',
    inBrowser: ['libsodium', 'noble', 'WebCrypto'],
    native: ['curve25519-dalek', 'openssl'],
  },
  secp256k1: {
    curve: 'secp256k1',
    title: 'secp256k1',
    inBrowser: ['libauth', 'noble'],
    native: ['libsecp256k1'],
  },
} satisfies Record<string, Rivals>;

/** Each curve with the fastest method that its paper times; numsp256d1 has no endomorphism. */
export const CURVES = {
  ted127: 'glv4-wnaf',
  fourq: 'glv4-wnaf',
  'hlx-e1': 'glv4-wnaf',
  'ls-e1': 'glv4-wnaf',
  'ls-e3': 'glv4-wnaf',
  gls1271: 'glv2-sliding-naf',
  'hlx-e2': 'glv2-wnaf',
  'hlx-e3': 'glv2-wnaf',
  'ls-e2': 'glv2-wnaf',
  'ls-e4': 'glv2-wnaf',
  secp256k1: 'glv2-wnaf',
  numsp256d1: 'wnaf',
};

export const METHODS: Record<string, string> = {
  wnaf: 'wNAF',
  'sliding-naf': 'sliding NAF',
  'glv2-jsf': '2-GLV, joint sparse form',
  'glv2-sliding-naf': '2-GLV, sliding NAF',
  'glv2-wnaf': '2-GLV, wNAF',
  'glv4-wnaf': '4-GLV, wNAF',
  'glv4-regular': '4-GLV, regular',
  multiply: 'constant time, as shipped',
  'two-point-sliding-naf': 'aP + bQ, sliding NAF',
  'two-point-glv2-sliding-naf': 'aP + bQ, 2-GLV',
};

/** The name of a case, which is a figure's id without its implementation. */
export const protocolCase = (curve: string, operation: string) => `${curve}/protocol/${operation}`;
export const methodCase = (curve: string, method: string) => `${curve}/method/${method}`;

export function parseId(id: string) {
  const [curve, kind, name, implementation, parallel] = id.split('/');
  return { curve, kind, name, implementation, parallel: parallel as string | undefined };
}

/** Whether the page has a place for this case of bench-native. */
export function isShown(id: string): boolean {
  const { curve, kind, name, parallel } = parseId(id);
  if (parallel) return false;
  if (id.startsWith(`${MSM_CASE}/`)) return true;
  if (kind === 'method') return Object.hasOwn(CURVES, curve) && Object.hasOwn(METHODS, name);
  const hasProtocols = Object.hasOwn(TUNED_CURVES, curve) || curve === RIVALS.ted127.curve;
  return kind === 'protocol' && hasProtocols && Object.hasOwn(OPERATIONS, name);
}
