// Tests which WebAssembly features the engine has, using modules of a few bytes.

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** `(func (result v128) (i8x16.splat (i32.const 0)))` */
const SIMD = [...HEADER, 1, 5, 1, 0x60, 0, 1, 0x7b, 3, 2, 1, 0, 10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b];

/** `(func (export "multiply_add") (param f64 f64 f64) (result f64) ...)`, by `f64x2.relaxed_madd`. */
const MULTIPLY_ADD = [
  HEADER,
  [1, 8, 1, 0x60, 3, 0x7c, 0x7c, 0x7c, 1, 0x7c], // the type
  [3, 2, 1, 0], // one function
  [7, 16, 1, 12, ...Array.from('multiply_add', (letter) => letter.charCodeAt(0)), 0, 0], // its name
  [10, 22, 1, 20, 0], // its code:
  [0x20, 0, 0xfd, 0x14, 0x20, 1, 0xfd, 0x14, 0x20, 2, 0xfd, 0x14], // splat each argument
  [0xfd, 0x87, 0x02, 0xfd, 0x21, 0, 0x0b], // multiply and add, and return lane 0
].flat();

/** `(func (result i64 i64) (i64.mul_wide_u (i64.const 0) (i64.const 0)))` */
const WIDE = [
  ...HEADER,
  1,
  6,
  1,
  0x60,
  0,
  2,
  0x7e,
  0x7e,
  3,
  2,
  1,
  0,
  10,
  10,
  1,
  8,
  0,
  0x42,
  0,
  0x42,
  0,
  0xfc,
  22,
  0x0b,
];

export function hasWideArithmetic(): boolean {
  return WebAssembly.validate(new Uint8Array(WIDE));
}

export function hasSimd(): boolean {
  return WebAssembly.validate(new Uint8Array(SIMD));
}

/**
 * Whether the `multiply_add` of these exports rounds once. Relaxed SIMD lets an engine round twice, and the
 * `fma` kernels would then be wrong without any sign. (1 + 2^-30)(1 - 2^-30) - 1 is -2^-60 if fused, else 0.
 */
export function isFused(exports: object): boolean {
  const { multiply_add } = exports as { multiply_add(a: number, b: number, c: number): number };
  const epsilon = 1 / 0x4000_0000;
  return multiply_add(1 + epsilon, 1 - epsilon, -1) === -epsilon * epsilon;
}

/** Whether the engine has relaxed SIMD, and fuses its multiply-add. It throws where compiling is forbidden. */
export function hasFusedMultiplyAdd(): boolean {
  const bytes = new Uint8Array(MULTIPLY_ADD);
  return (
    WebAssembly.validate(bytes) && isFused(new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports)
  );
}
