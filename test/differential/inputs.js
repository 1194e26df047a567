// Seeded integers that sit where arithmetic goes wrong.

import { createCipheriv, hash } from 'node:crypto';
import { mod } from '@noble/curves/abstract/modular.js';

/** Where the kernels cut an integer into limbs. */
const LAYOUTS = [[43, 43, 41], [43, 42, 42], [43, 43, 42], [29], [32], [64]];

export class Inputs {
  #stream;
  #pool = Buffer.alloc(0);
  #used = 0;

  constructor(seed) {
    this.#stream = createCipheriv('aes-256-ctr', hash('sha256', seed, 'buffer'), Buffer.alloc(16));
  }

  /** Where the next eight bytes of the pool begin. */
  #advance() {
    if (this.#used === this.#pool.length)
      [this.#pool, this.#used] = [this.#stream.update(Buffer.alloc(2 ** 16)), 0];
    this.#used += 8;
    return this.#used - 8;
  }

  #index(length) {
    const start = this.#advance();
    return this.#pool.readUInt32LE(start) % length;
  }

  #bits(count) {
    const start = this.#advance();
    const word = this.#pool.readBigUInt64LE(start);
    return count <= 64 ? BigInt.asUintN(count, word) : (this.#bits(count - 64) << 64n) | word;
  }

  pick(choices) {
    return choices[this.#index(choices.length)];
  }

  /**
   * Most limbs are within two of zero, of the top, or of the middle, where a centred limb changes sign and a
   * double rounds to even.
   */
  #extremeLimbs(bits) {
    const layout = this.pick(LAYOUTS);
    let value = 0n;
    for (let weight = 0, index = 0; weight < bits; index++) {
      const width = Math.min(layout[index % layout.length], bits - weight);
      const kind = this.#index(4);
      const edge = (kind === 1 ? 0n : 1n << BigInt(width - 1)) + this.pick([-2n, -1n, -1n, 0n, 0n, 1n]);
      value |= (kind === 0 ? this.#bits(width) : BigInt.asUintN(width, edge)) << BigInt(weight);
      weight += width;
    }
    return value;
  }

  /** An integer of at most `bits` bits: of extreme limbs, next to a multiple of half of `modulus`, or uniform. */
  integer(bits, modulus) {
    const kind = this.#index(8);
    if (kind === 0) return this.#bits(bits);
    if (kind > 1) return this.#extremeLimbs(bits);
    const offset = this.pick([0n, 1n, 2n, this.#bits(14), this.#bits(34)]) * this.pick([1n, -1n]);
    return BigInt.asUintN(bits, (modulus * this.pick([0n, 1n, 2n, 2n])) / 2n + offset);
  }

  /** A scalar next to a face, edge or corner of Babai's cell, where a quotient is half an integer. */
  boundaryScalar({ basis, eigenvalues }, n) {
    const HALF = 1n << 127n;
    const fractions = basis.map(() => this.pick([HALF, -HALF, this.#bits(128) - HALF]));
    const parts = eigenvalues.map(
      (_, j) =>
        (basis.reduce((sum, row, i) => sum + row[j] * fractions[i], 0n) >> 128n) +
        this.pick([-1n, 0n, 1n, 2n]),
    );
    return mod(
      parts.reduce((sum, part, j) => sum + part * eigenvalues[j], 0n),
      n,
    );
  }
}
