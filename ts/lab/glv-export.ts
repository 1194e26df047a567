// The constants of a split as source code.

import { checkOptions, wrongType } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import { glvConstants } from './glv.js';
import { hex, toJson } from './json.js';
import type { Curve, GlvConstants, GlvOptions } from './types.js';

export const glvLanguages = Object.freeze(['rust', 'c', 'go', 'solidity', 'python', 'json'] as const);

export interface GlvExportOptions extends GlvOptions {
  language: (typeof glvLanguages)[number];
  /** The bits in a limb, for Rust, C and Go: from 8 to 64, such as 32 or 52. Default: 64. */
  limbBits?: number;
  /**
   * A name of at most 64 characters, whose ASCII letters and digits go into each identifier. Default: the curve's id.
   */
  name?: string;
}

type Tree<Leaf> = Leaf | readonly Tree<Leaf>[];

interface Table {
  name: string;
  values: Tree<bigint>;
  /** Whether a constant of this kind can be negative. */
  signed?: boolean;
  /** A residue takes as many limbs as its modulus, so that it fits a library's type. */
  modulus?: bigint;
}

const MAX_NAME_LENGTH = 64;

const isList = <Leaf>(tree: Tree<Leaf>): tree is readonly Tree<Leaf>[] => Array.isArray(tree);
const abs = (value: bigint) => (value < 0n ? -value : value);
const leaves = (tree: Tree<bigint>): bigint[] => (isList(tree) ? tree.flatMap(leaves) : [tree]);
const shapeOf = (tree: Tree<string>): number[] => (isList(tree) ? [tree.length, ...shapeOf(tree[0])] : []);
const longest = (tree: Tree<bigint>) =>
  Math.max(...leaves(tree).map((value) => abs(value).toString(2).length));

function mapTree(tree: Tree<bigint>, write: (value: bigint) => Tree<string>): Tree<string> {
  return isList(tree) ? tree.map((part) => mapTree(part, write)) : write(tree);
}

function limbsOf(value: bigint, bits: number, count: number): bigint[] {
  return Array.from({ length: count }, (_, j) => BigInt.asUintN(bits, abs(value) >> BigInt(j * bits)));
}

/** A nested literal, with a line for each part where one line would be long. */
function literal(tree: Tree<string>, [open, close]: string, indent = '    ', depth = 0): string {
  if (!isList(tree)) return tree;
  const parts = tree.map((part) => literal(part, open + close, indent, depth + 1));
  const line = parts.join(', ');
  if (line.length <= 88) return open + line + close;
  const lines = parts.map((part) => `${indent.repeat(depth + 1)}${part},\n`);
  return `${open}\n${lines.join('')}${indent.repeat(depth)}${close}`;
}

const mapName = (name: string) => name.replace('-', 'MINUS_').toUpperCase();

function tablesOf(constants: GlvConstants): Table[] {
  const { p, n, endomorphisms, eigenvalues, basis, multipliers, bounds, ranges, vectors } = constants;
  return [
    { name: 'P', values: p },
    { name: 'N', values: n },
    ...endomorphisms.flatMap((map) =>
      Object.entries(map.constants).map(([key, values]) => ({
        name: `${mapName(map.name)}_${key.toUpperCase()}`,
        values,
        modulus: p,
      })),
    ),
    { name: 'EIGENVALUES', values: eigenvalues, modulus: n },
    { name: 'BASIS', values: basis, signed: true },
    { name: 'MULTIPLIERS', values: multipliers },
    { name: 'BOUNDS', values: bounds },
    { name: 'RANGES', values: ranges, signed: true },
    { name: 'VECTORS_K', values: vectors.map(({ k }) => k) },
    { name: 'VECTORS_SCALARS', values: vectors.map(({ scalars }) => scalars), signed: true },
  ];
}

/** The comment that explains the constants. It contains no text from the caller. */
function explanation({ curve, maps, endomorphisms, rounding, bounds }: GlvConstants): string[] {
  const half = rounding === 'nearest' ? ' + 2^(SHIFT - 1)' : '';
  const formulas = endomorphisms.map(
    ({ name, steps }) => `    ${name}: ${steps.map(({ x, y }) => `(x, y) -> (${x}, ${y})`).join(', then ')}`,
  );
  const terms = maps.map((map, i) => `scalars[${i}] ${i === 0 ? 'Q' : `(${map})(Q)`}`);
  return [
    `A split of k in [0, N)${curve ? ` on ${curve}` : ''}, written by fourfold. In signed integers:`,
    `    c[j] = (k * MULTIPLIERS[j]${half}) >> SHIFT`,
    '    scalars = (k, 0, ...) - sum of c[j] * BASIS[j]',
    `For a point Q of order N, kQ = ${terms.join(' + ')}, with`,
    ...formulas,
    `For every k, scalars[i] is within RANGES[i] and |scalars[i]| <= BOUNDS[i] < 2^${longest(bounds)}.`,
    "Field elements are not in Montgomery's form. Over Fp2 they are [re, im], and conj is the p-th power.",
  ];
}

/** How a language with fixed arrays declares one. `word` is the bits of an element, or 0 for a boolean. */
type Declare = (name: string, word: number, value: Tree<string>) => string;

const DECLARE: Record<'rust' | 'c' | 'go', Declare> = {
  rust(name, word, value) {
    const type = shapeOf(value).reduceRight(
      (inner, size) => `[${inner}; ${size}]`,
      word ? `u${word}` : 'bool',
    );
    return `pub const ${name}: ${type} = ${literal(value, '[]')};`;
  },
  c(name, word, value) {
    const sizes = shapeOf(value).map((size) => `[${size}]`);
    return `static const ${word ? `uint${word}_t` : 'bool'} ${name}${sizes.join('')} = ${literal(value, '{}')};`;
  },
  go(name, word, value) {
    const type = [...shapeOf(value).map((size) => `[${size}]`), word ? `uint${word}` : 'bool'].join('');
    return isList(value) ? `var ${name} = ${type}${literal(value, '{}', '\t')}` : `const ${name} = ${value}`;
  },
};

const PREAMBLES = { rust: [], c: ['#include <stdbool.h>\n#include <stdint.h>'], go: ['package glv'] };

const commented = (mark: string, lines: string[]) => lines.map((line) => `${mark} ${line}`).join('\n');

function inLimbs(
  language: keyof typeof DECLARE,
  constants: GlvConstants,
  prefix: string,
  bits: number,
): string[] {
  const [declare, word] = [DECLARE[language], 2 ** Math.ceil(Math.log2(bits))];
  const limb = (value: bigint) => `0x${value.toString(16).padStart(Math.ceil(bits / 4), '0')}`;
  const tables = tablesOf(constants).flatMap(({ name, values, signed, modulus }) => {
    const count = Math.ceil(longest(modulus ?? values) / bits);
    const magnitudes = mapTree(values, (value) => limbsOf(value, bits, count).map(limb));
    const signs = mapTree(values, (value) => String(value < 0n));
    return [
      declare(prefix + name, word, magnitudes),
      ...(signed ? [declare(`${prefix}${name}_NEGATIVE`, 0, signs)] : []),
    ];
  });
  const layout = `An integer is its magnitude in limbs of ${bits} bits, least significant first; _NEGATIVE has its sign.`;
  return [
    commented('//', [...explanation(constants), layout]),
    ...PREAMBLES[language],
    declare(`${prefix}SHIFT`, 32, String(constants.shift)),
    ...tables,
  ];
}

/** Solidity has no constant arrays, so each number has a name. They are in decimal, since hex can pass for an address. */
function solidity(constants: GlvConstants, prefix: string): string[] {
  const tables = tablesOf(constants).map(({ name: table, values, signed, modulus }) => {
    const count = Math.ceil((longest(modulus ?? values) + (signed ? 1 : 0)) / 256);
    const declare = (name: string, tree: Tree<bigint>): string[] => {
      if (isList(tree)) return tree.flatMap((part, j) => declare(`${name}_${j}`, part));
      if (count === 1) return [`${signed ? 'int256' : 'uint256'} constant ${name} = ${tree};`];
      const limbs = limbsOf(tree, 256, count).map(
        (limb, j) => `uint256 constant ${name}_LIMB${j} = ${limb};`,
      );
      return signed ? [...limbs, `bool constant ${name}_NEGATIVE = ${tree < 0n};`] : limbs;
    };
    return declare(prefix + table, values).join('\n');
  });
  const layout =
    'A name ends with its indices. An integer too long for a word is in LIMBs, least significant first.';
  return [
    commented('//', [...explanation(constants), layout]),
    'pragma solidity >=0.7.4;',
    `uint256 constant ${prefix}SHIFT = ${constants.shift};`,
    ...tables,
  ];
}

function python(constants: GlvConstants, prefix: string): string[] {
  const half = constants.rounding === 'nearest' ? ` + (1 << (${prefix}SHIFT - 1))` : '';
  const split = `${prefix.toLowerCase()}split`;
  return [
    commented('#', explanation(constants)),
    `${prefix}SHIFT = ${constants.shift}`,
    ...tablesOf(constants).map(
      ({ name, values }) => `${prefix}${name} = ${literal(mapTree(values, hex), '[]')}`,
    ),
    `
def ${split}(k: int) -> list:
    """A model to test against. It takes variable time, so it is not for secrets."""
    scalars = [k${', 0'.repeat(constants.basis.length - 1)}]
    for multiplier, row in zip(${prefix}MULTIPLIERS, ${prefix}BASIS):
        c = (k * multiplier${half}) >> ${prefix}SHIFT
        scalars = [scalar - c * entry for scalar, entry in zip(scalars, row)]
    return scalars`,
  ];
}

/**
 * The result of {@link glvConstants} as a source file, or as JSON that {@link glvFromJson} reads.
 *
 * @example
 * exportGlv('bls12-381-g1', { language: 'rust', limbBits: 64, rounding: 'floor' });
 */
export function exportGlv(curve: Curve, options: GlvExportOptions): string {
  checkOptions(options, ['language', 'limbBits', 'name', 'dimension', 'rounding', 'shift', 'eigenvalue']);
  const { language, limbBits = 64, name, dimension, rounding, shift, eigenvalue } = options;
  if (!glvLanguages.includes(language)) {
    throw failure('INVALID_OPTION', `options.language must be one of ${glvLanguages.join(', ')}`);
  }
  if (!Number.isInteger(limbBits) || limbBits < 8 || limbBits > 64) {
    throw failure('INVALID_OPTION', 'options.limbBits must be a whole number from 8 to 64');
  }
  if (name !== undefined && typeof name !== 'string') throw wrongType('options.name', 'a string', name);
  if (name && name.length > MAX_NAME_LENGTH) {
    throw failure('TOO_LARGE', `options.name can have at most ${MAX_NAME_LENGTH} characters`);
  }
  const constants = glvConstants(curve, { dimension, rounding, shift, eigenvalue });
  const words = (name ?? constants.curve ?? '').match(/[A-Za-z0-9]+/g) ?? [];
  const prefix = ['GLV', ...words, ''].join('_').toUpperCase();
  if (language === 'json') return `${toJson(constants)}\n`;
  const parts =
    language === 'python' || language === 'solidity'
      ? { python, solidity }[language](constants, prefix)
      : inLimbs(language, constants, prefix, limbBits);
  return `${parts.join('\n\n')}\n`;
}
