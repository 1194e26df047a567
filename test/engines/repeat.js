// Runs inside each engine: makes the calls over and over, and refuses any result that differs from the first.

import { CALLS, inputOf } from './calls.js';

const INPUTS = 4;

function show(result) {
  if (Array.isArray(result)) return result.map(show).join(';');
  const value = result?.toBytes?.() ?? result;
  if (value instanceof Uint8Array) return value.join();
  return JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}` : part));
}

function subjectsOf(name, entry) {
  const members = { ...entry, ...entry.curves, ...entry.bls12_381, ...entry.bn254 };
  const schemes = Object.entries(members).filter(([, value]) => value?.getPublicKey ?? value?.Point);
  return [[name, entry, CALLS[name] ?? {}], ...schemes.map(([id, scheme]) => [id, scheme, CALLS.schemes])];
}

/** The first results, by subject and call. */
function transcriptOf(name, entry, repeats) {
  const transcript = {};
  for (const [id, subject, calls] of subjectsOf(name, entry)) {
    const inputs = Array.from({ length: INPUTS }, (_, index) => inputOf(subject, id, index));
    for (const [label, call] of Object.entries(calls)) {
      if (!subject[label.match(/\w+/)[0]]) continue;
      const first = [];
      // A call on a list heats its code many times as fast.
      const times = label.endsWith('Each') ? repeats / 4 : repeats;
      for (let count = 0; count < Math.max(times, INPUTS); count++) {
        const result = show(call(subject, inputs[count % INPUTS]));
        first[count % INPUTS] ??= result;
        if (result !== first[count % INPUTS]) {
          throw new Error(`${id} on ${entry.backend()}: ${label} changed at call ${count}`);
        }
      }
      transcript[`${id} ${label}`] = first;
    }
  }
  return transcript;
}

/**
 * For each entry, a transcript from each back end that the engine runs.
 * Each back end is fixed by `init`, so that no move to another can hide a fault. `wide` holds the bytes of
 * that back end, which a browser bundle does not embed.
 */
export async function repeat(entries, repeats) {
  const report = {};
  for (const [name, { entry, backends, wide }] of Object.entries(entries)) {
    report[name] = {};
    for (const backend of backends) {
      if (backend === 'wide' && !WebAssembly.validate(wide)) continue;
      try {
        await entry.init(backend === 'wide' ? { module: new WebAssembly.Module(wide) } : { backend });
      } catch (error) {
        if (backend === 'fma' && error.code === 'UNSUPPORTED_RUNTIME') continue;
        throw error;
      }
      report[name][backend] = transcriptOf(name, entry, repeats);
      if (entry.backend() !== backend) throw new Error(`${name} moved from ${backend} to ${entry.backend()}`);
    }
  }
  return report;
}

/**
 * Repeats key generation, signing and ECDH on each scheme, and gives the results. It throws at the first trap, which
 * the package would hide by trying again on a new instance.
 */
export function repeatWithoutTraps(schemes, repeats) {
  const traps = [];
  const watched =
    (call) =>
    (...args) => {
      try {
        return call(...args);
      } catch (trap) {
        traps.push(trap);
        throw trap;
      }
    };
  const { Instance } = WebAssembly;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, args) {
      const exports = Object.entries(new Instance(...args).exports);
      const wrapped = exports.map(([name, value]) => [
        name,
        typeof value === 'function' ? watched(value) : value,
      ]);
      return { exports: Object.fromEntries(wrapped) };
    },
  });
  const secretKey = new Uint8Array(32).fill(7);
  return schemes.map((scheme) => {
    let first;
    for (let count = 0; count < repeats; count++) {
      const publicKey = scheme.getPublicKey(secretKey);
      const others = [scheme.sign(publicKey, secretKey), scheme.getSharedSecret?.(secretKey, publicKey)];
      const result = [publicKey, ...others].join(' ');
      if (traps.length > 0) throw new Error(`a trap at call ${count}`, { cause: traps[0] });
      first ??= result;
      if (result !== first) throw new Error(`a wrong result at call ${count}`);
    }
    return first;
  });
}
