// npm run capi -- [build | header | check | time] [native | emscripten]: builds and tests the C API.
//
//   build    builds the static library and the example program into target/capi/
//   header   regenerates core/capi/include/fourfold.h with cbindgen
//   check    builds, runs the protocol's test vectors, and fails if the header is out of date
//   time     builds, and times ted127 with no JavaScript in the loop

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatRows } from '../bench-native/js/format.mjs';
import { cargoEnvironment } from './compile.mjs';
import { need } from './prerequisites.mjs';
import { findCbindgen, findEmscripten, findRuntime, needRust, WASM_TARGET } from './setup.mjs';
import { checkNames, fail, outputOf, ROOT, run } from './shell.mjs';

const OUTPUT = join(ROOT, 'target', 'capi');
const HEADER = 'core/capi/include/fourfold.h';
const SOURCES = ['main', 'check', 'time'].map((name) => `core/capi/example/${name}.c`);
const C_FLAGS = ['-std=c11', '-Wall', '-Wextra', '-Werror', '-Icore/capi/include', ...SOURCES];
const CARGO_BUILD = ['build', '--release', '--locked', '-p', 'fourfold-c'];

/** @type {Record<string, () => string[] | undefined>} Each builds the program, and returns its command. */
const BUILDS = {
  native() {
    if (process.platform === 'win32') {
      console.error(
        "fourfold: skipping the native C program, whose build is not written for Microsoft's compiler",
      );
      return undefined;
    }
    run('cargo', [...CARGO_BUILD, '--target-dir', 'target']);
    const program = join(OUTPUT, 'example');
    run(process.env.CC ?? 'cc', [...C_FLAGS, '-O2', 'target/release/libfourfold_c.a', '-o', program]);
    return [program];
  },
  emscripten() {
    const emcc = findEmscripten();
    if (!emcc) return undefined;
    const env = cargoEnvironment('curves', 'limb64');
    run('cargo', [...CARGO_BUILD, '--target', WASM_TARGET], { env });
    const library = join(env.CARGO_TARGET_DIR, WASM_TARGET, 'release', 'libfourfold_c.a');
    const program = join(OUTPUT, 'example.cjs');
    // Above -O1 the link runs Emscripten's own wasm-opt, which is too old for Rust's output.
    // By default Emscripten also links the C++ library, which it would have to compile first.
    const settings = ['-sNODERAWFS', '-sEXIT_RUNTIME', '-sDEFAULT_TO_CXX=0'];
    run(emcc, [...C_FLAGS, '-O1', '-msimd128', ...settings, library, '-o', program]);
    return [findRuntime('node', 24) ?? process.execPath, program];
  },
};

/** Writes test/vectors/protocol.json in the form that core/capi/example/check.c reads. */
function writeVectors() {
  const FIELDS = {
    sign: ['secretKey', 'publicKey', 'uncompressed', 'message', 'extraEntropy', 'signature'],
    ecdh: ['secretKey', 'peer', 'sharedSecret'],
    verify: ['signature', 'message', 'publicKey', 'valid'],
  };
  /** @type {{ curves: Record<string, Record<string, Record<string, string | boolean | null>[]>> }} */
  const { curves } = JSON.parse(readFileSync(join(ROOT, 'test/vectors/protocol.json'), 'utf8'));
  const text = (/** @type {unknown} */ value) =>
    typeof value === 'boolean' ? `0${Number(value)}` : value || '-';
  const lines = Object.entries(curves).flatMap(([id, lists]) =>
    Object.entries(FIELDS).flatMap(([kind, fields]) =>
      lists[kind].map((vector) => `${kind} ${id} ${fields.map((field) => text(vector[field])).join(' ')}\n`),
    ),
  );
  const file = join(OUTPUT, 'vectors.txt');
  writeFileSync(file, lines.join(''));
  return file;
}

/**
 * @param {string | undefined} cbindgen
 * @param {string[]} flags
 */
function generateHeader(cbindgen, flags) {
  if (cbindgen)
    run(cbindgen, [...flags, '-q', '-c', 'core/capi/cbindgen.toml', '-o', HEADER, 'core/capi/src/lib.rs']);
}

const [command = 'build', ...targets] = process.argv.slice(2);
const programs = () =>
  (targets.length > 0 ? targets : Object.keys(BUILDS)).flatMap((name) => {
    needRust();
    mkdirSync(OUTPUT, { recursive: true });
    const [program, ...args] = BUILDS[name]() ?? [];
    return program ? [{ name, program, args }] : [];
  });

/** @type {Record<string, () => void>} */
const COMMANDS = {
  build() {
    for (const { program, args } of programs()) run(program, args);
  },
  header: () => generateHeader(findCbindgen() ?? fail('the header needs cbindgen'), []),
  check() {
    generateHeader(findCbindgen(), ['--verify']);
    for (const { name, program, args } of programs()) {
      console.log(`The C program, ${name}:`);
      run(program, args);
      run(program, [...args, 'check', writeVectors()]);
    }
  },
  time() {
    const results = programs().map(({ name, program, args }) => {
      /** @type {Record<string, { nanoseconds: number, spread: number }>} */
      const times = JSON.parse(outputOf(program, [...args, 'time']) ?? fail(`the ${name} program failed`));
      return { name, times };
    });
    const rows = results.map(({ name, times }) => [
      name,
      ...Object.values(times).map(
        (time) => `${(time.nanoseconds / 1000).toFixed(1)} ±${Math.round(100 * time.spread)}%`,
      ),
    ]);
    console.log('ted127 through the C API: median microseconds, spread');
    console.log(formatRows([['', ...Object.keys(results[0]?.times ?? {})], ...rows]));
  },
};

checkNames('command', [command], Object.keys(COMMANDS));
checkNames('target', targets, Object.keys(BUILDS));
need('rust', 'cc');
COMMANDS[command]();
