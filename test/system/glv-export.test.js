// Compiles the GLV constants that the lab exports for each language, with a program that prints them back.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as lab from 'fourfold/lab';
import { expect, test } from 'vitest';
import { findGo, findPython, findSolc, needRust } from '../../scripts/setup.mjs';
import { scratchFolder } from './project.js';

const folder = scratchFolder();
const [go, python, solc] = [findGo(), findPython(), findSolc()];

const write = (name, text) => writeFileSync(join(folder, name), text);
const run = (tool, ...args) => execFileSync(tool, args, { cwd: folder, encoding: 'utf8' });
const numbersIn = (text) => text.replaceAll('true', '1').replaceAll('false', '0').match(/-?\d+/g).map(BigInt);

/** Each name has characters that an identifier cannot have, and must give the prefix GLV_<letter>_X_. */
const CASES = [
  ['a\n*/ x"', 'bls12-381-g1', { limbBits: 64, rounding: 'floor' }],
  ['b\\ é\u2028x', 'bn254-g2', { limbBits: 29 }],
  ['c-x', 'bandersnatch', { limbBits: 8, shift: 512 }],
].map(([name, curve, { limbBits, ...options }]) => ({
  prefix: `GLV_${name[0].toUpperCase()}_X_`,
  limbBits,
  constants: lab.glvConstants(curve, options),
  source: (language) => lab.exportGlv(curve, { language, limbBits, name, ...options }),
}));

const TABLES = {
  N: ({ n }) => [n],
  EIGENVALUES: ({ eigenvalues }) => eigenvalues,
  MULTIPLIERS: ({ multipliers }) => multipliers,
  BASIS: ({ basis }) => basis.flat(),
  VECTORS_SCALARS: ({ vectors }) => vectors.flatMap(({ scalars }) => scalars),
};
const SIGNED = ['BASIS', 'VECTORS_SCALARS'];
const NAMES = CASES.flatMap(({ prefix }) =>
  [...Object.keys(TABLES), ...SIGNED.map((name) => `${name}_NEGATIVE`)].map((name) => prefix + name),
);

/** Checks a program's output, which has one line of limbs for each of NAMES. */
function expectLimbs(output) {
  const lines = output.trim().split('\n');
  const printed = Object.fromEntries(lines.map((line, j) => [NAMES[j], numbersIn(line)]));
  for (const { prefix, limbBits, constants } of CASES) {
    for (const [name, valuesOf] of Object.entries(TABLES)) {
      const [limbs, values] = [printed[prefix + name], valuesOf(constants)];
      const count = limbs.length / values.length;
      const read = values.map((_, j) => {
        const magnitude = limbs
          .slice(j * count, (j + 1) * count)
          .reduceRight((high, limb) => (high << BigInt(limbBits)) | limb);
        return printed[`${prefix}${name}_NEGATIVE`]?.[j] ? -magnitude : magnitude;
      });
      expect(read, prefix + name).toEqual(values);
    }
  }
}

const all = (language) => CASES.map(({ source }) => source(language));

test("a short residue fills its modulus's limbs", () => {
  const source = lab.exportGlv('bn254-g1', { language: 'rust' });
  expect(lab.glvConstants('bn254-g1').beta).toBeLessThan(2n ** 192n);
  expect(source).toContain('PHI_CX: [u64; 4]');
  expect(source).toContain('EIGENVALUES: [[u64; 4]; 2]');
});

test('Rust', () => {
  needRust();
  const prints = NAMES.map((name) => `println!("{:?}", ${name});`);
  write('main.rs', `${all('rust').join('')} fn main() { ${prints.join('')} }`);
  run('rustc', '-Dwarnings', '-Adead_code', 'main.rs', '-o', 'rust');
  expectLimbs(run(join(folder, 'rust')));
});

test.skipIf(process.platform === 'win32')('C', () => {
  const prints = NAMES.map((name) => {
    const word = 2 ** Math.ceil(Math.log2(CASES.find(({ prefix }) => name.startsWith(prefix)).limbBits));
    const type = name.endsWith('NEGATIVE') ? 'bool' : `uint${word}_t`;
    return `for (size_t j = 0; j < sizeof ${name} / (sizeof(${type})); j++)
      { printf("%llu ", (unsigned long long)((const ${type} *)${name})[j]); } puts("");`;
  });
  write('constants.h', all('c').join(''));
  write('main.c', `#include <stdio.h>\n#include "constants.h"\nint main(void) { ${prints.join('\n')} }\n`);
  run(process.env.CC ?? 'cc', '-std=c99', '-pedantic', '-Wall', '-Werror', 'main.c', '-o', 'c');
  expectLimbs(run(join(folder, 'c')));
});

test.runIf(go)('Go', () => {
  const files = all('go').map((source, j) => {
    write(`constants${j}.go`, source.replace('package glv', 'package main'));
    return `constants${j}.go`;
  });
  write(
    'main.go',
    `package main\nimport "fmt"\nfunc main() { ${NAMES.map((name) => `fmt.Println(${name})`).join(';')} }`,
  );
  expectLimbs(run(go, 'run', 'main.go', ...files));
});

test.runIf(python)('Python, whose split gives the vectors', () => {
  for (const { prefix, constants, source } of CASES) {
    write(
      'main.py',
      `${source('python')}print([${prefix.toLowerCase()}split(k) for k in ${prefix}VECTORS_K])`,
    );
    expect(numbersIn(run(python, 'main.py'))).toEqual(TABLES.VECTORS_SCALARS(constants));
  }
});

test('Solidity', () => {
  for (const { prefix, constants, source } of CASES) {
    const text = source('solidity');
    for (const [name, valuesOf] of Object.entries(TABLES)) {
      const declarations = text.matchAll(
        new RegExp(`${prefix}${name}(?:_\\d+)*(?:_LIMB(\\d))? = (-?\\d+);`, 'g'),
      );
      const read = [];
      for (const [, limb = 0, value] of declarations) {
        read.push((limb > 0 ? read.pop() : 0n) + (BigInt(value) << (256n * BigInt(limb))));
      }
      expect(read).toEqual(valuesOf(constants));
    }
  }
});

test.runIf(solc)('Solidity compiles', () => {
  const user = 'contract C { function f() public pure returns (int256) { return GLV_B_X_BASIS_3_3; } }';
  write('main.sol', `// SPDX-License-Identifier: UNLICENSED\n${all('solidity').join('')}${user}`);
  expect(run(process.execPath, solc, '--bin', 'main.sol')).toBe('');
});
