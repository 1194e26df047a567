// The check that a product is on the curve has no vector instruction, in any function that it reaches.

import { expect, test } from 'vitest';
import { parse } from '../../scripts/wasm-binary.mjs';
import { BUILDS, shippedBytes } from './builds.js';
import { isVector } from './faults/mutate.js';
import { emulateWide } from './taint/wide-arithmetic.js';

test.each(BUILDS)('%s on %s', (module, backend) => {
  const bytes = shippedBytes(module, backend);
  const imports = { host: new Proxy({}, { get: () => () => {} }) };
  const counter = new WebAssembly.Instance(new WebAssembly.Module(emulateWide(bytes)), imports).exports
    .fourfold_checks.value;
  const { functions } = parse(bytes);
  // Its address alone would not do, since that may also be where an array ends.
  const readsCounter = ({ name, memoryAddress }, index, all) =>
    name === 'i32.load' && (all[index - 1].literal ?? 0) + memoryAddress.offset === counter;
  const reached = new Set(functions.filter(({ instructions }) => instructions?.some(readsCounter)));
  expect(reached.size).toBeGreaterThan(0);
  const found = [];
  for (const { name, instructions } of reached) {
    for (const instruction of instructions) {
      if (instruction.name === 'call') reached.add(functions[instruction.funcIndex]);
      if (isVector(instruction) || instruction.name === 'call_indirect')
        found.push(`${instruction.name} in ${name}`);
    }
  }
  expect([...new Set(found)]).toEqual([]);
});
