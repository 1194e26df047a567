// Builds the evaluator of src/ natively and for each set of WebAssembly features. Each is a function from a
// request and its cases to the results.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cargoEnvironment } from '../../scripts/compile.mjs';
import { needRust, WASM_TARGET } from '../../scripts/setup.mjs';
import { ROOT, run } from '../../scripts/shell.mjs';
import { emulateWide } from '../secrets/taint/wide-arithmetic.js';

const PACKAGE = ['--quiet', '-p', 'fourfold-differential'];

/** In the profile of the tests, so an overflow stops it. */
function native() {
  run('cargo', ['build', ...PACKAGE, '--target-dir', 'target']);
  const program = join(ROOT, 'target/debug/differential');
  return (request, input) => execFileSync(program, request.split(' '), { input, maxBuffer: 2 ** 30 });
}

/** With the flags of the shipped modules. */
function webAssembly(backend) {
  const env = cargoEnvironment('ted127', backend);
  run(
    'cargo',
    ['rustc', ...PACKAGE, '--release', '--lib', '--crate-type', 'cdylib', '--target', WASM_TARGET],
    { env },
  );
  const bytes = readFileSync(join(env.CARGO_TARGET_DIR, WASM_TARGET, 'release/fourfold_differential.wasm'));
  let input;
  let output;
  const host = {
    read: (target) => new Uint8Array(exports.memory.buffer).set(input, target),
    write(start, length) {
      output = Buffer.from(exports.memory.buffer.slice(start, start + length));
    },
  };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(emulateWide(bytes)), { host });
  return (request, cases) => {
    input = Buffer.concat([Buffer.from(request), cases]);
    exports.answer(request.length, input.length);
    return output;
  };
}

export function buildEvaluators() {
  needRust();
  return { native: native(), simd: webAssembly('simd'), fma: webAssembly('fma'), wide: webAssembly('wide') };
}
