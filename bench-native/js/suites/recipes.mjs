// The recipes of docs/recipes.md for whole protocols, each against a library that does the same job without fourfold.

import * as cashu from '@cashu/cashu-ts';
import { secp256k1 as noble, schnorr } from '@noble/curves/secp256k1.js';
import { bytesToHex, bytesToNumberBE, equalBytes } from '@noble/curves/utils.js';
import { bech32 } from '@scure/base';
import { HDKey } from '@scure/bip32';
import { secp256k1 } from 'fourfold/secp256k1';
import { hexToBytes, recoverTransactionAddress } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { importRecipe } from '../../../test/node/recipes.js';
import { inputs, randomBytes } from '../harness.mjs';

/** The recipes are loaded from the file system. */
export const runtimes = ['node24', 'node20'];

/** @typedef {[recipe: import('../harness.mjs').Cell, library: import('../harness.mjs').Cell]} Pair */

const randomPoint = () => secp256k1.keygen().publicKey;

/**
 * Compares a recipe that works on a whole list with a library that takes one item at a time.
 * @param {number} count
 * @param {() => unknown[]} all
 * @param {(index: number) => unknown} one
 * @returns {Pair}
 */
function listPair(count, all, one) {
  const expected = all();
  return [
    {
      run: all,
      check: async (results, index) => results.length === count && results[index] === (await one(index)),
      operations: count,
    },
    {
      run: one,
      check: (result, index) => result === expected[index],
      asynchronous: one(0) instanceof Promise,
    },
  ];
}

/** Recovers the senders of 1,024 transactions, against viem. */
async function senders() {
  const { sendersOf } = await importRecipe('The senders of many Ethereum transactions');
  const distinct = await Promise.all(
    inputs(() => {
      const account = privateKeyToAccount(`0x${bytesToHex(randomBytes(32))}`);
      return account.signTransaction({
        chainId: 1,
        to: account.address,
        value: 1n,
        gas: 21000n,
        maxFeePerGas: 9n,
      });
    }),
  );
  const raw = [distinct, distinct, distinct, distinct].flat().map((hex) => hexToBytes(hex));
  const one = async (/** @type {number} */ index) =>
    (
      await recoverTransactionAddress({ serializedTransaction: /** @type {any} */ (distinct[index]) })
    ).toLowerCase();
  return listPair(raw.length, () => sendersOf(raw), one);
}

/** Derives 10,000 addresses, against @scure/bip32. */
async function addresses() {
  const { addressesOf } = await importRecipe('Many addresses from an xpub');
  const xpub = HDKey.fromMasterSeed(randomBytes(32)).publicExtendedKey;
  const chain = HDKey.fromExtendedKey(xpub).deriveChild(0);
  const one = (/** @type {number} */ index) =>
    bech32.encode('bc', [
      0,
      ...bech32.toWords(/** @type {Uint8Array} */ (chain.deriveChild(index).pubKeyHash)),
    ]);
  return listPair(10_000, () => addressesOf(xpub, 10_000), one);
}

/** Scans 1,024 transactions of two inputs, of which a sixteenth pay, against the same steps on @noble/curves. */
async function silentPayments() {
  const { scan } = await importRecipe('A scan for silent payments');
  const { BASE, Fn } = noble.Point;
  const [scanSecret, spendPublicKey] = [secp256k1.keygen().secretKey, randomPoint()];
  const spendKey = noble.Point.fromBytes(spendPublicKey);
  /** @param {string} tag @param {Uint8Array[]} parts */
  const hash = (tag, ...parts) => bytesToNumberBE(schnorr.utils.taggedHash(`BIP0352/${tag}`, ...parts));
  /** @param {{ inputKeys: Uint8Array[], outpoint: Uint8Array }} transaction */
  function firstOutput({ inputKeys, outpoint }) {
    const sum = inputKeys.map((key) => noble.Point.fromBytes(key)).reduce((total, point) => total.add(point));
    const secret = sum.multiply(Fn.mul(hash('Inputs', outpoint, sum.toBytes()), bytesToNumberBE(scanSecret)));
    return BASE.multiply(hash('SharedSecret', secret.toBytes(), new Uint8Array(4)))
      .add(spendKey)
      .toBytes()
      .subarray(1);
  }
  const transactions = Array.from({ length: 1024 }, (_, index) => {
    const spent = { inputKeys: [randomPoint(), randomPoint()], outpoint: randomBytes(36) };
    return { ...spent, outputs: [randomBytes(32), index % 16 ? randomBytes(32) : firstOutput(spent)] };
  });
  function all() {
    const paying = new Set(
      scan(transactions, scanSecret, spendPublicKey).map((/** @type {any} */ found) => found.transaction),
    );
    return transactions.map((transaction) => paying.has(transaction));
  }
  return listPair(transactions.length, all, (index) => {
    const key = firstOutput(transactions[index]);
    return transactions[index].outputs.some((output) => equalBytes(output, key));
  });
}

/** Makes a blind signature with its proof, against cashu-ts. @returns {Promise<Pair>} */
async function dleq() {
  const { signAndProve, verifyProof } = await importRecipe('A DLEQ proof');
  const { secretKey, publicKey } = secp256k1.keygen();
  const points = inputs(randomPoint);
  /** @type {import('../harness.mjs').Cell['check']} */
  const check = ({ signature, proof }, index) => verifyProof(proof, points[index], signature, publicKey);
  function withLibrary(/** @type {number} */ index) {
    const point = cashu.pointFromHex(bytesToHex(points[index]));
    const signature = cashu.createBlindSignature(point, secretKey, '00').C_.toBytes();
    return { signature, proof: cashu.createDLEQProof(point, secretKey) };
  }
  return [
    { run: (index) => signAndProve(points[index], secretKey), check },
    { run: withLibrary, check },
  ];
}

export async function tables() {
  const pairs = Object.entries({
    senders: await senders(),
    addresses: await addresses(),
    'silent payments': await silentPayments(),
    'DLEQ proof': await dleq(),
  });
  const cells = (/** @type {0 | 1} */ side) =>
    Object.fromEntries(pairs.map(([name, pair]) => [name, pair[side]]));
  return [
    { title: 'Recipes', baseline: 'library', implementations: { recipe: cells(0), library: cells(1) } },
  ];
}
