// The recipes that build whole protocols, against other libraries.

import * as cashu from '@cashu/cashu-ts';
import { HDKey } from '@scure/bip32';
import { BIP32Factory } from 'bip32';
import { payments } from 'bitcoinjs-lib';
import { decodeRlp, encodeRlp, getBytes, toBeArray, Wallet } from 'ethers';
import { secp256k1 } from 'fourfold/secp256k1';
import * as tiny from 'tiny-secp256k1';
import { expect, test } from 'vitest';
import { fromHex, toHex } from '../../support.js';
import { importRecipe } from '../recipes.js';
import { n, range, seeded } from './support.js';

test('the senders of transactions of every type are those of ethers', async () => {
  const { sendersOf } = await importRecipe('The senders of many Ethereum transactions');
  const fees = { chainId: 1, maxFeePerGas: 9n, maxPriorityFeePerGas: 1n };
  const kinds = [
    { type: 0, gasPrice: 9n },
    { type: 0, gasPrice: 9n, chainId: 1 },
    { type: 0, gasPrice: 9n, chainId: 2n ** 60n + 1n },
    { type: 1, gasPrice: 9n, chainId: 10, accessList: [] },
    { type: 2, ...fees },
    { type: 3, ...fees, maxFeePerBlobGas: 1n, blobVersionedHashes: [`0x01${'07'.repeat(31)}`] },
    { type: 4, ...fees, authorizationList: [] },
  ];
  // Among so many, some r or s has a leading zero, which RLP drops.
  const wallets = range(300).map((index) => new Wallet(`0x${toHex(seeded(`wallet ${index}`))}`));
  const signed = await Promise.all(
    wallets.map((wallet, nonce) =>
      wallet.signTransaction({ ...kinds[nonce % 7], to: wallet.address, nonce }),
    ),
  );
  expect(sendersOf(signed.map((hex) => getBytes(hex)))).toEqual(
    wallets.map(({ address }) => address.toLowerCase()),
  );

  const fields = decodeRlp(signed[0]);
  const [v, , s] = fields.slice(-3).map(BigInt);
  const highS = fields.with(-1, toBeArray(n - s)).with(-3, toBeArray(55n - v));
  const invalid = [highS, fields.with(-3, '0x01'), fields.with(-2, new Uint8Array(33).fill(1))];
  expect(sendersOf(invalid.map((list) => getBytes(encodeRlp(list))))).toEqual([null, null, null]);
});

test("an xpub's addresses are those of bip32 and bitcoinjs-lib", async () => {
  const { addressesOf } = await importRecipe('Many addresses from an xpub');
  const xpub = HDKey.fromMasterSeed(seeded('wallet')).derive("m/84'/0'/0'").publicExtendedKey;
  const chain = BIP32Factory(tiny).fromBase58(xpub).derive(0);
  const addresses = addressesOf(xpub, 10_000);
  expect(new Set(addresses).size).toBe(10_000);
  for (const index of range(100).map((step) => 101 * step))
    expect(addresses[index]).toBe(payments.p2wpkh({ pubkey: chain.derive(index).publicKey }).address);
});

test('a scan finds the outputs that the silentpayments crate makes, and their keys', async () => {
  const { scan } = await importRecipe('A scan for silent payments');
  const [scanSecret, spendSecret, ...inputSecrets] = [1, 2, 3, 4].map((byte) =>
    new Uint8Array(32).fill(byte),
  );
  const inputKeys = inputSecrets.map((secret) => tiny.pointFromScalar(secret));
  // The outputs of release 0.8.1's `generate_recipient_pubkeys`, for three payments with these keys and this outpoint.
  const outputs = [
    '2820e29ff6d83c47a201cd10cda45d708e219b0f0b4bc5a3332f6731fc628de8',
    '9b244fc93762fa9f23765b03c5201336d2c7a830bb5fd000eff71c44e6dad5c9',
    '3d7f7e0f9369334c6f60dbf33081c5681e51797754828872b06864d96beebf7c',
  ].map(fromHex);
  const paying = {
    inputKeys,
    outpoint: new Uint8Array(36).fill(5),
    outputs: [seeded('change'), ...outputs].reverse(),
  };
  const others = range(40).map((index) => ({ ...paying, outpoint: seeded(`outpoint ${index}`, 36) }));
  const cancelling = { ...paying, inputKeys: [inputKeys[0], inputKeys[0].with(0, inputKeys[0][0] ^ 1)] };
  const afterGap = { ...paying, outputs: outputs.slice(1) };

  const found = scan(
    [cancelling, ...others, paying, afterGap],
    scanSecret,
    tiny.pointFromScalar(spendSecret),
  );
  expect(found.map(({ transaction, output }) => [transaction, output])).toEqual(
    outputs.map((output) => [paying, output]),
  );
  const spendingKeys = found.map(({ tweak }) => secp256k1.Point.Scalar.add(spendSecret, tweak));
  expect(spendingKeys.map((key) => tiny.xOnlyPointFromScalar(key))).toEqual(outputs);
});

test("cashu-ts accepts the recipe's DLEQ proofs, and the recipe its", async () => {
  const { signAndProve, verifyProof } = await importRecipe('A DLEQ proof');
  const pointOf = (bytes) => cashu.pointFromHex(toHex(bytes));
  for (const index of range(4)) {
    const secretKey = seeded(`mint ${index}`);
    const [publicKey, blinded] = [secretKey, seeded(`token ${index}`)].map((key) =>
      tiny.pointFromScalar(key),
    );
    const { signature, proof } = signAndProve(blinded, secretKey);
    expect(cashu.verifyDLEQProof(proof, pointOf(blinded), pointOf(signature), pointOf(publicKey))).toBe(true);

    const theirs = cashu.createDLEQProof(pointOf(blinded), secretKey);
    expect(verifyProof(theirs, blinded, signature, publicKey)).toBe(true);
    expect(verifyProof(theirs, blinded, publicKey, signature)).toBe(false);
    expect(verifyProof({ ...theirs, s: proof.s }, blinded, signature, publicKey)).toBe(false);
  }
  const zero = new Uint8Array(32);
  expect(verifyProof({ e: zero, s: zero }, ...Array(3).fill(tiny.pointFromScalar(seeded('any'))))).toBe(
    false,
  );
});
