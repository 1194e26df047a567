// `fourfold/lab`: decompositions, recodings, chains, counts, traces and curve tools. Not for secrets.

export * from '../lab/compare.js';
export * from '../lab/curves.js';
export * from '../lab/differential-chains.js';
export * from '../lab/double-bases.js';
export * from '../lab/generation.js';
export * from '../lab/glv.js';
export * from '../lab/glv-export.js';
export * from '../lab/ids.js';
export * from '../lab/lattices.js';
export * from '../lab/methods.js';
export { backend, init } from '../lab/module.js';
export * from '../lab/names.js';
export * from '../lab/shapes.js';
export * from '../lab/text.js';
export * from '../lab/types.js';
export type { ErrorCode, FourfoldError } from '../runtime/errors.js';
export type { InitOptions } from '../runtime/loader.js';
