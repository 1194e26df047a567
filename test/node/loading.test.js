// The loader, in fresh processes where the engine or its globals have to differ.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { ENTRIES, MODULES } from '../../scripts/entries.mjs';
import { ROOT } from '../../scripts/shell.mjs';
import { emulateWide } from '../secrets/taint/wide-arithmetic.js';
import { canChoose, HAS_FMA } from '../support.js';
import { exercise } from '../system/app/exercise.js';
import { entries } from './entries.js';

const { resolve } = createRequire(import.meta.url);
const compiled = (name, backend) =>
  new WebAssembly.Module(readFileSync(resolve(`fourfold/${name}/${backend}.wasm`)));

/** Evaluates an expression with `entry` imported after `prelude` has run. `outcome` turns errors into values. */
function evaluate(name, expression, { flags = [], prelude = '', launcher = [] } = {}) {
  const program = `
    import { readFileSync } from 'node:fs';
    import { exercise } from './test/system/app/exercise.js';
    ${prelude}
    const entry = await import('fourfold/${name}');
    const outcome = async (call) => { try { return await call(); } catch (e) { return e.code + ': ' + e.message; } };
    const compiled = (backend) => new WebAssembly.Module(readFileSync(new URL(import.meta.resolve('fourfold/${name}/' + backend + '.wasm'))));
    console.log(JSON.stringify(${expression}));`;
  const [command, ...args] = [
    ...launcher,
    process.execPath,
    ...flags,
    '--input-type=module',
    '--eval',
    program,
  ];
  return JSON.parse(execFileSync(command, args, { cwd: ROOT, encoding: 'utf8' }));
}

const BOTH_WAYS = '[await outcome(() => entry.backend()), await outcome(() => entry.init())]';

describe.each(Object.keys(entries))('%s', (name) => {
  const entry = entries[name];
  const { backends } = MODULES[ENTRIES[name].module];
  const usable = backends.filter(canChoose);
  const { transcripts } = exercise({ entry });

  test('compiles nothing on import, then only the back end that it uses', () => {
    const prelude = `
      const sizes = [];
      WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct: (Module, [bytes]) => (sizes.push(bytes.length), new Module(bytes)),
      });`;
    const [onImport, report, sizes] = evaluate(name, '[[...sizes], exercise({ entry }), sizes]', { prelude });
    expect(onImport).toEqual([]);
    expect(report.backends.entry).toBe(usable[0]);
    const { length } = readFileSync(resolve(`fourfold/${name}/${usable[0]}.wasm`));
    expect(sizes.filter((size) => size > 100)).toEqual([length]);
  });

  test('runs on a precompiled module', async () => {
    for (const backend of usable) {
      await entry.init({ module: compiled(name, backend) });
      expect(exercise({ entry })).toEqual({ transcripts, backends: { entry: backend } });
    }
  });

  // Node has no wide arithmetic, so here it stands for an older Bun, and runs the module only in emulation.
  describe.runIf(backends.includes('wide'))('the wide back end', () => {
    test('is accepted as a precompiled module', async () => {
      const bytes = emulateWide(readFileSync(resolve(`fourfold/${name}/wide.wasm`)));
      await entry.init({ module: new WebAssembly.Module(bytes) });
      expect(exercise({ entry })).toEqual({ transcripts, backends: { entry: 'wide' } });
      await entry.init({ backend: usable[0] });
    });

    test.each([[[]], [['--conditions=bun']]])(
      'is passed over, and refused by name, with the flags %j',
      (flags) => {
        const steps = "[await outcome(() => entry.init({ backend: 'wide' })), exercise({ entry })]";
        expect(evaluate(name, steps, { flags })).toEqual([
          expect.stringMatching(/^UNSUPPORTED_RUNTIME.*wide arithmetic.*wide\.wasm to init/),
          { transcripts, backends: { entry: usable[0] } },
        ]);
      },
    );
  });

  test('refuses wrong options, and goes on working', async () => {
    const refuses = (options, code) => expect(entry.init(options)).rejects.toMatchObject({ code });
    await refuses('simd', 'INVALID_TYPE');
    await refuses({ backends: 'simd' }, 'INVALID_OPTION');
    await refuses({ backend: 'avx' }, 'INVALID_OPTION');
    await refuses({ module: new Uint8Array(8) }, 'INVALID_TYPE');
    await refuses(
      { module: new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)) },
      'INVALID_OPTION',
    );
    for (const other of Object.keys(entries)) {
      const { module } = ENTRIES[other];
      if (module === ENTRIES[name].module) continue;
      await refuses({ module: compiled(other, MODULES[module].backends.at(-1)) }, 'INVALID_OPTION');
    }
    if (backends.includes('fma'))
      await refuses({ module: compiled(name, 'simd'), backend: 'fma' }, 'INVALID_OPTION');
    if (backends.includes('fma') && !HAS_FMA) await refuses({ backend: 'fma' }, 'UNSUPPORTED_RUNTIME');
    expect(exercise({ entry }).transcripts).toEqual(transcripts);
  });

  test.runIf(usable.includes('fma') && process.arch === 'x64')(
    'never runs fma where it would be unfused',
    () => {
      const steps = `[
      await outcome(() => entry.init({ backend: 'fma' })),
      await outcome(() => entry.init({ module: compiled('fma') })),
      exercise({ entry }),
    ]`;
      const [forced, precompiled, report] = evaluate(name, steps, { flags: ['--no-enable-fma3'] });
      expect([forced, precompiled]).toEqual(
        Array(2).fill(expect.stringMatching(/^UNSUPPORTED_RUNTIME.*fused.*'simd'/)),
      );
      expect(report).toEqual({ transcripts, backends: { entry: 'simd' } });
    },
  );

  test("recovers from calls that ran out of the engine's stack", () => {
    // Each level of the recursion tries again with a little more room, so the call fails at many points.
    // Node 26 aborts if the stack overflows while it loads `crypto`, so that is loaded first.
    const prelude = `globalThis.crypto;
      const atTheBrink = (call) => { try { return atTheBrink(call); } catch { return call(); } };`;
    const [, ...reports] = evaluate(
      name,
      '[entry.backend(), atTheBrink(() => exercise({ entry })), exercise({ entry })]',
      { prelude },
    );
    expect(reports.map((report) => report.transcripts)).toEqual([transcripts, transcripts]);
  });

  test('says what to do without WebAssembly', () => {
    const outcomes = evaluate(name, BOTH_WAYS, { prelude: 'delete globalThis.WebAssembly;' });
    expect(outcomes).toEqual(
      Array(2).fill(expect.stringMatching(/^UNSUPPORTED_RUNTIME.*needs WebAssembly,.*turn it on/)),
    );
  });

  // V8 turns WebAssembly SIMD off on a processor without SSE4.1.
  test.runIf(process.arch === 'x64')('says what to do without SIMD', () => {
    const outcomes = evaluate(name, BOTH_WAYS, { flags: ['--no-enable-sse4-1'] });
    expect(outcomes).toEqual(
      Array(2).fill(expect.stringMatching(/^UNSUPPORTED_RUNTIME.*needs WebAssembly SIMD.*or later/)),
    );
  });

  // Node 26 runs WebAssembly under this limit without the flag.
  const reservesMemory = process.platform === 'linux' && Number.parseInt(process.versions.node, 10) < 26;

  test.runIf(reservesMemory)('says what to do without room for its memory', () => {
    const launcher = ['sh', '-c', 'ulimit -v 4000000; exec "$@"', 'sh'];
    expect(evaluate(name, BOTH_WAYS, { launcher })).toEqual(
      Array(2).fill(expect.stringMatching(/^UNSUPPORTED_RUNTIME.*no room.*--disable-wasm-trap-handler/)),
    );
    const flags = ['--disable-wasm-trap-handler'];
    expect(evaluate(name, 'exercise({ entry })', { launcher, flags }).transcripts).toEqual(transcripts);
  });

  test('loads by init() where synchronous compiling is limited', () => {
    const prelude = `
      WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct(Module, [bytes]) {
          if (bytes.length > 4096) throw new RangeError('too large for the main thread');
          return new Module(bytes);
        },
      });
      WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct(Instance, [module, imports]) {
          if (imports) throw new RangeError('too large for the main thread');
          return new Instance(module);
        },
      });`;
    const [refusal, , report] = evaluate(name, `[...${BOTH_WAYS}, exercise({ entry })]`, { prelude });
    expect(refusal).toMatch(/^UNSUPPORTED_RUNTIME.*too large.*await init\(\)/);
    expect(report.transcripts).toEqual(transcripts);
  });
});

test.runIf('secp256k1' in entries)(
  'an overflow on entering an export leaves no argument for the next call',
  () => {
    const prelude = `
    let isAtTheBrink = false;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, args) {
        const { exports } = new Instance(...args);
        const descend = () => 1 + descend();
        return { exports: { ...exports, ecdsa_sign: (flags) => (isAtTheBrink ? descend() : exports.ecdsa_sign(flags)) } };
      },
    });
    const [key, digest, message] = [1, 2, 3].map((byte) => new Uint8Array(32).fill(byte));
    const signDigest = () => entry.secp256k1.sign(digest, key, { prehash: false }).join();
    function overflow() {
      isAtTheBrink = true;
      try { entry.secp256k1.sign(message, key); } catch (error) { return error.name; } finally { isAtTheBrink = false; }
    }`;
    const [before, error, after, backend] = evaluate(
      'secp256k1',
      '[signDigest(), overflow(), signDigest(), entry.backend()]',
      { prelude },
    );
    expect([error, after, backend]).toEqual(['RangeError', before, HAS_FMA ? 'fma' : 'simd']);
  },
);

test.runIf('lab' in entries)('the lab is right after any number of overflows inside it', () => {
  const prelude = `
    const split = () => entry.decompose({ p: 199n, a: 0n, b: 3n }, 100n).scalars.join();
    let thrown;
    // Makes the call so many frames short of the end of the stack. Returns how many this frame is short of it.
    function descend(spare) {
      let short = 0;
      try { short = descend(spare) + 1; } catch {}
      if (short === spare) try { split(); } catch (error) { thrown = error; }
      return short;
    }
    function strain() {
      let overflows = 0;
      for (let round = 0, spare = 0; round < 5000 && overflows < 400; round++) {
        // Making the next instance and reading a trace both need room, so they happen up here.
        split();
        thrown = undefined;
        descend(spare);
        if (/wasm-function/.test(thrown?.stack)) overflows++;
        spare = thrown ? spare + 1 : Math.max(0, spare - 8);
      }
      return overflows;
    }`;
  const [before, overflows, after] = evaluate('lab', '[split(), strain(), await outcome(split)]', {
    prelude,
    flags: ['--stack-size=120'],
  });
  expect(overflows).toBe(400);
  expect(after).toBe(before);
});
