// What follows a fault, on entries of their own whose embedded modules are mutated as they are compiled.

import { createRequire } from 'node:module';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { expectError, seededBytes } from '../support.js';
import { MUTATIONS, mutate, SWITCH } from './faults/mutate.js';

const require = createRequire(import.meta.url);
const { Module, Instance, RuntimeError } = WebAssembly;
const [KEY, MESSAGE] = [1, 2].map((seed) => seededBytes(32, seed));

afterEach(() => vi.restoreAllMocks());

function freshEntry(name) {
  for (const path of Object.keys(require.cache)) if (path.includes('/dist/')) delete require.cache[path];
  return require(`fourfold/${name}`);
}

/** An entry whose modules skip one kind of instruction, on the back ends named, once `switchOn` is called. */
function faultyEntry(name, kind, backends) {
  const memories = [];
  let isOn = false;
  const setSwitches = () => {
    for (const { buffer } of memories) new Uint32Array(buffer)[SWITCH] = Number(isOn);
  };
  const mutated = (bytes) =>
    backends.some((backend) => Buffer.from(bytes).includes(`/${backend} `))
      ? mutate(Buffer.from(bytes), kind, MUTATIONS.skip)
      : bytes;
  const instantiate = (module, imports) => {
    const instance = new Instance(module, imports);
    if (instance.exports.memory) memories.push(instance.exports.memory);
    setSwitches();
    return instance;
  };
  vi.spyOn(WebAssembly, 'Module').mockImplementation(function MutatedModule(bytes) {
    return new Module(mutated(bytes));
  });
  vi.spyOn(WebAssembly, 'Instance').mockImplementation(function Watched(module, imports) {
    return instantiate(module, imports);
  });
  vi.spyOn(WebAssembly, 'instantiate').mockImplementation(async (code, imports) => {
    if (code instanceof Module) return instantiate(code, imports);
    const module = new Module(mutated(code));
    return { module, instance: instantiate(module, imports) };
  });
  const switchOn = () => {
    isOn = true;
    setSwitches();
  };
  return { entry: freshEntry(name), switchOn, memories };
}

/** An entry whose next call of the export `public_key` traps, each time that `trapOnce` is called. It stands for a transient fault. */
function trappingEntry(name) {
  let traps = 0;
  const trapping =
    (call) =>
    (...args) => {
      if (traps === 0) return call(...args);
      traps--;
      throw new RuntimeError('unreachable');
    };
  vi.spyOn(WebAssembly, 'Instance').mockImplementation(function Trapping(module, imports) {
    const { exports } = new Instance(module, imports);
    return exports.public_key
      ? { exports: { ...exports, public_key: trapping(exports.public_key) } }
      : { exports };
  });
  return { entry: freshEntry(name), trapOnce: () => traps++ };
}

describe.each([
  ['ted127', 'ted127'],
  ['fourq', 'qubic'],
  ['secp256k1', 'secp256k1'],
  ['secp256k1', 'schnorr'],
])('%s: %s', (name, id) => {
  const sound = freshEntry(name)[id];
  const extra = id === 'schnorr' ? MESSAGE : undefined;
  const [publicKey, signature] = [sound.getPublicKey(KEY), sound.sign(MESSAGE, KEY, extra)];

  test.each(['at once', 'later'])('a fault that comes %s moves it to the other back end', (when) => {
    const { entry, switchOn, memories } = faultyEntry(name, 'f64x2.sub', ['fma']);
    if (when === 'later') entry[id].sign(MESSAGE, KEY, extra);
    expect(entry.backend()).toBe('fma');
    switchOn();
    expect(entry[id].sign(MESSAGE, KEY, extra)).toEqual(signature);
    expect(entry.backend()).toBe('simd');
    // The switch is set again for each new instance.
    expect(new Uint8Array(memories[0].buffer, 4).some(Boolean), 'the dropped instance is wiped').toBe(false);
  });

  test('with both back ends faulty, every call throws', async () => {
    const { entry, switchOn } = faultyEntry(name, 'i32x4.sub', ['fma', 'simd']);
    switchOn();
    for (const call of [
      () => entry[id].getPublicKey(KEY),
      () => entry[id].verify(signature, MESSAGE, publicKey),
    ])
      expectError(call, 'ENGINE_FAULT', /'simd' back end/);
    await expect(entry.init()).rejects.toMatchObject({ code: 'ENGINE_FAULT' });
  });

  test('a back end survives three traps, and is disabled by the fourth', () => {
    const { entry, trapOnce } = trappingEntry(name);
    const backends = [1, 2, 3, 4].map(() => {
      trapOnce();
      expect(entry[id].getPublicKey(KEY)).toEqual(publicKey);
      return entry.backend();
    });
    expect(backends).toEqual(['fma', 'fma', 'fma', 'simd']);
  });

  test('an init that is still pending does not bring a disabled back end back', async () => {
    const { entry, switchOn } = faultyEntry(name, 'i32x4.sub', ['fma', 'simd']);
    switchOn();
    const pending = entry.init();
    expectError(() => entry[id].getPublicKey(KEY), 'ENGINE_FAULT');
    await expect(pending).rejects.toMatchObject({ code: 'ENGINE_FAULT' });
    expectError(() => entry.backend(), 'ENGINE_FAULT');
  });

  test('a back end that init fixed is not left, until init names another', async () => {
    const { entry, switchOn } = faultyEntry(name, 'f64x2.sub', ['fma']);
    await entry.init({ backend: 'fma' });
    switchOn();
    for (const _ of [1, 2]) expectError(() => entry[id].getPublicKey(KEY), 'ENGINE_FAULT', /'fma' back end/);
    await entry.init({ backend: 'simd' });
    expect(entry[id].getPublicKey(KEY)).toEqual(publicKey);
  });

  test('a signer that was given a wrong public key derives it again before it signs', () => {
    // Both lanes of a scan then take the entry that is meant for the first.
    const { entry, switchOn } = faultyEntry(name, 'i32x4.replace_lane', ['fma']);
    entry[id].signer(KEY);
    switchOn();
    const signer = entry[id].signer(KEY);
    expect(signer.publicKey, 'the fault stays on the curve').not.toEqual(publicKey);
    expect(signer.sign(MESSAGE, extra)).toEqual(signature);
    expect(signer.publicKey).toEqual(publicKey);
  });
});
