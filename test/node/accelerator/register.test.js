// `fourfold/register`: which copies it accelerates, and when they fall back to their own code.

import * as fs from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../../scripts/shell.mjs';
import { run, scratchFolder } from '../../system/project.js';

const app = scratchFolder();
const HOOK = ['--import', 'fourfold/register'];
const NOBLE = join(ROOT, 'node_modules/noble-curves-1');
const { version } = JSON.parse(fs.readFileSync(join(NOBLE, 'package.json'), 'utf8'));

/** Installs a copy of @noble/curves 1 under an alias, and changes one of its files. */
function install(alias, file, change) {
  const folder = join(app, 'node_modules', alias);
  fs.cpSync(NOBLE, folder, { recursive: true, filter: (path) => !/\.(map|ts)$/.test(path) });
  if (file) fs.writeFileSync(join(folder, file), change(fs.readFileSync(join(folder, file), 'utf8')));
}

beforeAll(() => {
  install('plain');
  install('newer', 'package.json', (text) => text.replace(`"${version}"`, '"1.99.0"'));
  install('patched', 'abstract/curve.js', (text) => `${text}\n// A local fix.`);
  install('unrelated', 'package.json', (text) => text.replace('"@noble/curves"', '"unrelated"'));
  fs.symlinkSync(ROOT, join(app, 'node_modules/fourfold'), 'junction');
});

const PRELUDE = `
  import { createRequire } from 'node:module';
  import { standIns } from 'fourfold/secp256k1';
  const require = createRequire(import.meta.url);
  const key = new Uint8Array(32).fill(7);
  const sign = ({ secp256k1 }) => secp256k1.sign(key, key).toCompactHex();
  const statuses = () => standIns().map(({ cause, ...status }) => ({ ...status, code: cause?.code }));
  const print = (value) => console.log(JSON.stringify(value));
`;

let programs = 0;

/** Resolves to what a program prints with `print`. */
async function outputOf(code, flags = HOOK) {
  const file = `program-${programs++}.mjs`;
  fs.writeFileSync(join(app, file), PRELUDE + code);
  return JSON.parse(await run(app, process.execPath, ...flags, file));
}

const signAndReport = (load) =>
  `const signature = sign(${load}); print({ signature, statuses: statuses() });`;
const statusOf = (path, more) => ({
  replaces: '@noble/curves@1',
  version,
  path,
  running: 'fourfold',
  ...more,
});

let signature;
beforeAll(async () => {
  const original = await outputOf(signAndReport("require('plain/secp256k1')"), []);
  expect(original.statuses).toEqual([]);
  ({ signature } = original);
});

describe.each([
  ['require', (alias) => `require('${alias}/secp256k1')`],
  ['import', (alias) => `await import('./node_modules/${alias}/esm/secp256k1.js')`],
  ['import of CommonJS', (alias) => `await import('./node_modules/${alias}/secp256k1.js')`],
])('by %s', (_, load) => {
  test('only an unchanged copy of a tested version is accelerated', async () => {
    const loads = ['plain', 'newer', 'patched', 'unrelated'].map(load);
    expect(
      await outputOf(`const signatures = [${loads}].map(sign); print({ signatures, statuses: statuses() });`),
    ).toEqual({
      signatures: loads.map(() => signature),
      statuses: [
        statusOf('plain'),
        statusOf('newer', {
          version: '1.99.0',
          running: 'original',
          reason: 'this version has not been tested',
        }),
        statusOf('patched', { running: 'original', reason: 'its files differ from the published release' }),
      ],
    });
  });
});

test('a copy that is loaded both ways is listed once, also when the hook is given twice', async () => {
  const code = `require('plain/secp256k1'); ${signAndReport("await import('./node_modules/plain/esm/secp256k1.js')")}`;
  const flags = ['--require', 'fourfold/register', ...HOOK];
  expect(await outputOf(code, flags)).toEqual({ signature, statuses: [statusOf('plain')] });
});

test('a worker thread has the hook too', async () => {
  fs.writeFileSync(join(app, 'worker.mjs'), PRELUDE + signAndReport("require('plain/secp256k1')"));
  expect(await outputOf("new (require('node:worker_threads').Worker)('./worker.mjs');")).toEqual({
    signature,
    statuses: [statusOf('plain')],
  });
});

test('a copy that was partly loaded before the hook says so', async () => {
  const code = `require('plain/abstract/weierstrass'); require('fourfold/register');
    ${signAndReport("require('plain/secp256k1')")}`;
  const reason = 'some of its files were loaded without the hook';
  expect(await outputOf(code, [])).toEqual({
    signature,
    statuses: [statusOf('plain', { running: 'original', reason })],
  });
});

test('an error from the library has the same line numbers', async () => {
  const code = `try { require('plain/secp256k1').secp256k1.Point.BASE.multiply(0n); }
    catch ({ stack }) { print(/weierstrass.js:\\d+/.exec(stack)[0]); }`;
  expect(await outputOf(code)).toBe(await outputOf(code, []));
});

/** Code that passes each export of fourfold's WebAssembly through `wrap(name, call)`. */
const intercepting = (wrap) => `
  const wrap = ${wrap};
  WebAssembly.Instance = class extends WebAssembly.Instance {
    get exports() {
      const wrapped = ([name, value]) => [name, typeof value === 'function' ? wrap(name, value) : value];
      return Object.fromEntries(Object.entries(super.exports).map(wrapped));
    }
  };`;

describe('falling back', () => {
  const fallen = (code) => statusOf('plain', { running: 'original', reason: expect.any(String), code });

  test('without WebAssembly, the library answers', async () => {
    const code = `const noble = require('plain/secp256k1'); delete globalThis.WebAssembly; ${signAndReport('noble')}`;
    expect(await outputOf(code)).toEqual({ signature, statuses: [fallen('UNSUPPORTED_RUNTIME')] });
  });

  test('when every back end traps, the library answers', async () => {
    const trapping =
      "(name, call) => name === 'ecdsa_sign' ? () => { throw new WebAssembly.RuntimeError('trap'); } : call";
    const code = intercepting(trapping) + signAndReport("require('plain/secp256k1')");
    expect(await outputOf(code)).toEqual({ signature, statuses: [fallen('ENGINE_FAULT')] });
  });

  test('any other error reaches the caller, and the next call runs on fourfold', async () => {
    const overflowing =
      "(name, call) => (...args) => { if (globalThis.isFull) throw new RangeError('Maximum call stack size exceeded'); return call(...args); }";
    const code = `${intercepting(overflowing)}
      const noble = require('plain/secp256k1');
      sign(noble);
      globalThis.isFull = true;
      try { print(sign(noble)); } catch ({ name }) {
        globalThis.isFull = false;
        print({ name, signature: sign(noble), statuses: statuses() });
      }`;
    expect(await outputOf(code)).toEqual({ name: 'RangeError', signature, statuses: [statusOf('plain')] });
  });

  test('a BIP-340 signature that does not verify is not returned', async () => {
    const refusing =
      "(name, call) => (...args) => { const result = call(...args); return globalThis.isWrong && name === 'schnorr_verify' ? 0 : result; }";
    const code = `${intercepting(refusing)}
      const { schnorr } = require('plain/secp256k1');
      schnorr.sign(key, key);
      globalThis.isWrong = true;
      try { print(schnorr.sign(key, key)); } catch ({ message }) { print(message); }`;
    expect(await outputOf(code)).toBe('sign: Invalid signature produced');
  });
});

test.each([
  ['noble-curves-1/abstract/curve', 'noble-curves-1/secp256k1', 'Point, Point.Fn', 'point_multiply'],
  ['@noble/curves/abstract/curve.js', '@noble/curves/secp256k1.js', 'Point', 'point_multi_scalar_vartime'],
])(
  'pippenger in %s takes variable time only if it is documented to',
  async (curve, entry, field, expected) => {
    const code = `${intercepting('(name, call) => (...args) => { globalThis.called?.add(name); return call(...args); }')}
    const load = (specifier) => import(createRequire(${JSON.stringify(join(ROOT, 'package.json'))}).resolve(specifier));
    const [{ pippenger }, { secp256k1: { Point } }] = [await load('${curve}'), await load('${entry}')];
    globalThis.called = new Set();
    pippenger(${field}, [Point.BASE.double()], [5n]);
    print([...called].filter((name) => name.startsWith('point_multi')));`;
    expect(await outputOf(code)).toEqual([expected]);
  },
);
