// What the package is made of. The build, the linter and the packaging tests all read these tables.

/**
 * @typedef {object} Module A feature of the `wasm` crate, compiled once for each back end.
 * @property {string[]} backends The best first: the loader takes the first that the engine can run.
 * @property {string[]} [rustflags] Further flags for rustc.
 * @property {string} [optLevel] Cargo's `opt-level`, where it is not 3.
 * @property {boolean} [bindgen] Has a heap and wasm-bindgen's glue, imported as `bindings:<module>`. The
 *   others take only integers, so that no allocator ever holds a secret.
 *
 * @typedef {object} Entry `ts/entries/<entry>.ts`, published as `fourfold/<entry>`.
 * @property {string} module The module that it imports as `embedded:<module>`.
 * @property {number} [budget] The most bytes that it may take, bundled and gzipped.
 */

/** The flags for rustc that select each back end. `core/src/limbs.rs` explains the `--cfg`. */
export const BACKENDS = /** @type {Record<string, string[]>} */ ({
  fma: ['-Ctarget-feature=+simd128,+relaxed-simd'],
  wide: ['-Ctarget-feature=+simd128,+wide-arithmetic', '--cfg=wide_arithmetic'],
  simd: ['-Ctarget-feature=+simd128'],
  limb64: ['-Ctarget-feature=+simd128'],
});

/** Vectors only where the source asks for them, since the check of a product must have none. */
const HAND_VECTORISED = ['-Cno-vectorize-slp', '-Cno-vectorize-loops'];

/** @type {Record<string, Module>} A module that no entry names is built on request, and not shipped. */
export const MODULES = {
  'bls12-381': { backends: ['fma', 'wide', 'simd'], rustflags: HAND_VECTORISED },
  bn254: { backends: ['fma', 'wide', 'simd'], rustflags: HAND_VECTORISED },
  kzg: { backends: ['fma', 'wide', 'simd'], rustflags: HAND_VECTORISED },
  lab: { backends: ['limb64'], bindgen: true, optLevel: 's' },
  ted127: { backends: ['fma', 'wide', 'simd'], rustflags: HAND_VECTORISED },
  fourq: { backends: ['fma', 'wide', 'simd'], rustflags: HAND_VECTORISED },
  // Level 3, and more inlining, are no faster here and 5 kB larger.
  secp256k1: {
    backends: ['fma', 'wide', 'simd'],
    rustflags: [...HAND_VECTORISED, '-Cllvm-args=-inline-threshold=100'],
    optLevel: '2',
  },
  curves: { backends: ['wide', 'limb64'], rustflags: HAND_VECTORISED },
};

/** @type {Record<string, Entry>} */
export const ENTRIES = {
  lab: { module: 'lab' },
  ted127: { module: 'ted127', budget: 74_000 },
  fourq: { module: 'fourq', budget: 72_000 },
  secp256k1: { module: 'secp256k1', budget: 93_000 },
  'tiny-secp256k1': { module: 'secp256k1', budget: 88_000 },
  // That of secp256k1, and 30 kB for the ASN.1 library.
  'key-formats': { module: 'secp256k1', budget: 130_000 },
  curves: { module: 'curves', budget: 112_000 },
  'bls12-381': { module: 'bls12-381', budget: 100_000 },
  bn254: { module: 'bn254', budget: 100_000 },
  kzg: { module: 'kzg', budget: 120_000 },
};

/**
 * Whether an entry has the `wide` back end, and so has a file of its own under the export condition `bun`.
 * @param {string} entry
 */
export const hasWide = (entry) => MODULES[ENTRIES[entry].module].backends.includes('wide');
