import { BIP32Factory } from 'bip32';
import { crypto, initEccLib, Psbt, payments, toXOnly } from 'bitcoinjs-lib';
import { ECPairFactory } from 'ecpair';
import * as ours from 'fourfold/tiny-secp256k1';
import * as theirs from 'tiny-secp256k1';
import { expect, test } from 'vitest';
import { range, seeded } from './support.js';

function expectSame(run) {
  const [result, expected] = [ours, theirs].map((ecc) => {
    initEccLib(ecc);
    return run(ecc);
  });
  expect(result).toEqual(expected);
}

const root = (ecc) => BIP32Factory(ecc).fromSeed(seeded('wallet', 64));

/** An unsigned transaction that spends one output of `payment`. */
function spending(payment, input = {}) {
  const witnessUtxo = { script: payment.output, value: 50_000n };
  return new Psbt()
    .addInput({ hash: seeded('funding'), index: 0, witnessUtxo, ...input })
    .addOutput({ address: payment.address, value: 49_000n });
}

function finish(psbt, validator) {
  expect(psbt.validateSignaturesOfAllInputs(validator)).toBe(true);
  expect(
    psbt.validateSignaturesOfAllInputs((publicKey, _, signature) =>
      validator(publicKey, seeded('other'), signature),
    ),
  ).toBe(false);
  return psbt.finalizeAllInputs().extractTransaction().toHex();
}

test('bip32 derives the same private and public children', () => {
  expectSame((ecc) => {
    const account = root(ecc).derivePath("m/84'/0'/0'");
    return range(20).map((index) => [
      account.derive(index).toBase58(),
      account.neutered().derive(index).toBase58(),
    ]);
  });
});

test('a SegWit spend, with low R ground by ecpair', () => {
  expectSame((ecc) =>
    range(8).map((index) => {
      const ECPair = ECPairFactory(ecc);
      const pair = ECPair.fromWIF(root(ecc).derive(index).toWIF());
      pair.lowR = true;
      const psbt = spending(payments.p2wpkh({ pubkey: pair.publicKey })).signInput(0, pair);
      return finish(psbt, (publicKey, hash, signature) =>
        ECPair.fromPublicKey(publicKey).verify(hash, signature),
      );
    }),
  );
});

test('a Taproot key-path spend', () => {
  expectSame((ecc) =>
    range(8).map((index) => {
      const child = root(ecc).derivePath(`m/86'/0'/0'/0/${index}`);
      const internalPubkey = toXOnly(child.publicKey);
      const psbt = spending(payments.p2tr({ internalPubkey }), { tapInternalKey: internalPubkey });
      psbt.signInput(0, child.tweak(crypto.taggedHash('TapTweak', internalPubkey)));
      return finish(psbt, (publicKey, hash, signature) => ecc.verifySchnorr(hash, publicKey, signature));
    }),
  );
});
