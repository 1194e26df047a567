// Makes every call on one build of one release, and prints what happened as JSON. compare.js runs this with and
// without the hook.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { standIns } from 'fourfold/secp256k1';
import { describe, surface } from './describe.js';
import { createInputs, createRandom, hex } from './inputs.js';
import { addon, tinySecp256k1 } from './libsecp256k1.js';
import { nobleCurves, nobleSecp256k1 } from './noble.js';

const SUITES = {
  '@noble/curves': nobleCurves,
  '@noble/secp256k1': nobleSecp256k1,
  secp256k1: addon,
  'tiny-secp256k1': tinySecp256k1,
};

const { folder, entry, isModule, seed, mixtures } = JSON.parse(process.argv[2]);
const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const random = createRandom(seed);
const transcript = {};
/** The calls that should have run on fourfold and did not. */
const slow = [];
const landmarks = [];

/** The fast paths that have answered since this was last emptied. */
const answered = [];
const link = globalThis[Symbol.for('fourfold.link')];
if (link) {
  const { attach } = link;
  link.attach = (...args) => {
    const accessor = attach(...args);
    for (const [pathName, path] of Object.entries(accessor())) {
      accessor()[pathName] = (...values) => {
        const index = answered.push(pathName) - 1;
        const result = path(...values);
        if (result === undefined) answered[index] = 'declined';
        return result;
      };
    }
    return accessor;
  };
}

/** A copy of an argument that the call may write to. */
function copyOf(value) {
  if (ArrayBuffer.isView(value) && value.byteOffset === 0 && !Buffer.isBuffer(value)) return value.slice();
  return Buffer.isBuffer(value) ? Buffer.from(value) : value;
}

async function record(label, run, args) {
  // Each call gets the same random bytes with and without the hook.
  const generate = createRandom(label);
  crypto.getRandomValues = (array) => Object.assign(array, generate(array.length));
  const outcome = await (async () => ({ returned: await run(...args) }))().catch((thrown) => ({ thrown }));
  const after = args.filter(ArrayBuffer.isView).map((bytes) => hex(bytes).slice(0, 130));
  if (label in transcript) throw new Error(`two calls are named ${label}`);
  transcript[label] = JSON.stringify([describe(outcome, [...landmarks, ...args])[2], after]);
}

/** Calls a function on every value of each pool, with ordinary values for the rest, and then on random mixtures. */
async function call(label, run, ...pools) {
  const ordinary = pools.map(() => 0);
  const choices = [
    ordinary,
    ...pools.flatMap((pool, position) => pool.map((_, index) => ordinary.with(position, index))),
    ...Array.from({ length: pools.length > 1 ? mixtures : 0 }, () =>
      pools.map((pool) =>
        Math.max(0, (random(1)[0] % Math.ceil(1.5 * pool.length)) - Math.ceil(pool.length / 2)),
      ),
    ),
  ];
  for (const choice of new Map(choices.map((indices) => [String(indices), indices])).values()) {
    await record(
      `${label} [${choice}]`,
      run,
      choice.map((index, position) => copyOf(pools[position][index])),
    );
  }
}

let fastCalls = 0;

/**
 * Makes a call that a fast path must answer.
 * @param path Its name, or a pattern for it.
 * @param secret A key that must not reach `BigInt`, through which noble reads integers.
 */
async function fast(path, run, secret) {
  const label = `fast call ${fastCalls++}, ${path}`;
  const original = BigInt;
  const converted = [];
  globalThis.BigInt = new Proxy(original, {
    apply: (_, __, [value]) => converted.push(value) && original(value),
  });
  answered.length = 0;
  await record(label, run, []);
  globalThis.BigInt = original;
  if (!answered.some((given) => given === path || path.test?.(given))) slow.push(label);
  if (secret && converted.includes(`0x${hex(secret)}`)) slow.push(`${label} gave the key to BigInt`);
}

const prefix = isModule && name === '@noble/curves' && version.startsWith('1.') ? 'esm' : '';
const load = async (file) =>
  isModule
    ? import(pathToFileURL(join(folder, prefix, file)))
    : createRequire(import.meta.url)(join(folder, file));

const recorder = { call, fast, landmarks };
const members = await SUITES[name](recorder, createInputs(random), load, { version, entry, isModule });
transcript.members = JSON.stringify(surface(members));
console.log(JSON.stringify({ transcript, slow, standIns: standIns() }));
