// What applications do with real libraries, which know nothing of fourfold. The tests and the benchmark copy this
// file into a project that has those libraries, and run it with and without the hook.
//
// A job takes `{ key, digest, peer }`, prepares what it needs, and returns the call to compare or to time.

import * as cashu from '@cashu/cashu-ts';
import { createFeeMarket1559Tx, createTxFromRLP } from '@ethereumjs/tx';
import * as noble from '@noble/secp256k1';
import { HDKey } from '@scure/bip32';
import * as btc from '@scure/btc-signer';
import * as musig2 from '@scure/btc-signer/musig2.js';
import * as ethers from 'ethers';
import * as nip44 from 'nostr-tools/nip44';
import * as nostr from 'nostr-tools/pure';
import { HDKey as HDKey1 } from 'scure-bip32-1';
import addon from 'secp256k1';
import * as viem from 'viem';
import { privateKeyToAccount } from 'viem/accounts';

const { toHex } = viem;

/** The inputs of the job with this index. */
export function inputOf(index) {
  const [key, digest, other] = ['key', 'digest', 'peer'].map((name) =>
    viem.sha256(viem.toBytes(`${name} ${index}`), 'bytes'),
  );
  return { key, digest, peer: addon.publicKeyCreate(other) };
}

const payment = (digest) => ({
  to: toHex(digest.slice(12)),
  value: 10n ** 18n,
  chainId: 1,
  maxFeePerGas: 7n,
});
const note = (digest) => ({ kind: 1, created_at: 1_700_000_000, tags: [], content: toHex(digest) });

function derivation(Key) {
  return {
    derive({ key }) {
      const root = Key.fromMasterSeed(key);
      return () => root.derive("m/44'/0'/0'/0/7").publicKey;
    },
    'derive from xpub'({ key }) {
      const account = Key.fromExtendedKey(Key.fromMasterSeed(key).publicExtendedKey);
      return () => account.derive('m/0/7').publicKey;
    },
  };
}

function spend({ key, digest }, output, auxRand) {
  return () => {
    const transaction = new btc.Transaction();
    transaction.addInput({ ...output, txid: digest, index: 0, witnessUtxo: { ...output, amount: 2000n } });
    transaction.addOutput({ script: output.script, amount: 1000n });
    transaction.signIdx(key, 0, undefined, auxRand);
    transaction.finalize();
    return transaction.extract();
  };
}

/** Two signers make nonces, sign, check each other's shares and combine them. */
function signTogether({ key, digest }) {
  const secretKeys = [key, viem.sha256(key, 'bytes')];
  const publicKeys = secretKeys.map((secretKey) => addon.publicKeyCreate(secretKey));
  return () => {
    const aggregate = musig2.keyAggExport(musig2.keyAggregate(publicKeys));
    const nonces = secretKeys.map((secretKey, index) =>
      musig2.nonceGen(publicKeys[index], secretKey, aggregate, digest, undefined, digest),
    );
    const publicNonces = nonces.map((nonce) => nonce.public);
    const session = new musig2.Session(musig2.nonceAggregate(publicNonces), publicKeys, digest);
    const shares = secretKeys.map((secretKey, index) => session.sign(nonces[index].secret, secretKey));
    const verdicts = shares.map((share, index) => session.partialSigVerify(share, publicNonces, index));
    return [verdicts, session.partialSigAgg(shares)];
  };
}

/** A mint swaps a token: it checks the old one, and signs the blinded message of the new one. */
function swapToken({ key, digest, peer }) {
  const token = { secret: digest, C: cashu.hashToCurve(digest).multiply(viem.bytesToBigInt(key)).toHex() };
  const blinded = toHex(peer).slice(2);
  return () => [
    cashu.verifyUnblindedSignature({ ...token, C: cashu.pointFromHex(token.C) }, key),
    cashu.createBlindSignature(cashu.pointFromHex(blinded), key, '00').C_.toHex(),
  ];
}

/** The steps of ERC-5564 for one announcement. Its authors' SDK takes them too, but runs only from a bundle. */
function scanAnnouncement({ key, peer }) {
  const spendingKey = addon.publicKeyCreate(viem.sha256(key, 'bytes'));
  return () => {
    const hashed = viem.keccak256(noble.getSharedSecret(key, peer), 'bytes');
    const stealthKey = noble.Point.fromHex(spendingKey).add(noble.Point.fromPrivateKey(hashed));
    return viem.keccak256(stealthKey.toRawBytes(false).slice(1)).slice(-40);
  };
}

/** By library, then by operation. */
export const JOBS = {
  viem: {
    sign({ key, digest }) {
      const account = privateKeyToAccount(toHex(key));
      return () => account.signTransaction(payment(digest));
    },
    async 'recover sender'({ key, digest }) {
      const serializedTransaction = await privateKeyToAccount(toHex(key)).signTransaction(payment(digest));
      return () => viem.recoverTransactionAddress({ serializedTransaction });
    },
    async verify({ key, digest }) {
      const account = privateKeyToAccount(toHex(key));
      const signed = { address: account.address, message: toHex(digest) };
      const signature = await account.signMessage(signed);
      return () => viem.verifyMessage({ ...signed, signature });
    },
  },
  ethers: {
    sign({ key, digest }) {
      const wallet = new ethers.Wallet(toHex(key));
      return () => wallet.signTransaction(payment(digest));
    },
    async 'recover sender'({ key, digest }) {
      const serialized = await new ethers.Wallet(toHex(key)).signTransaction(payment(digest));
      return () => ethers.Transaction.from(serialized).from;
    },
    verify({ key, digest }) {
      const signature = new ethers.Wallet(toHex(key)).signMessageSync(digest);
      return () => ethers.verifyMessage(digest, signature);
    },
    ECDH({ key, peer }) {
      const signingKey = new ethers.SigningKey(key);
      return () => signingKey.computeSharedSecret(peer);
    },
    derive({ key }) {
      const root = ethers.HDNodeWallet.fromSeed(key);
      return () => root.derivePath("m/44'/60'/0'/0/7").address;
    },
  },
  '@ethereumjs/tx': {
    sign({ key, digest }) {
      const transaction = createFeeMarket1559Tx(payment(digest));
      return () => transaction.sign(key).serialize();
    },
    'recover sender'({ key, digest }) {
      const serialized = createFeeMarket1559Tx(payment(digest)).sign(key).serialize();
      return () => createTxFromRLP(serialized).getSenderAddress().toString();
    },
  },
  '@scure/bip32 1': derivation(HDKey1),
  '@scure/bip32 2': derivation(HDKey),
  '@scure/btc-signer': {
    sign: (input) => spend(input, btc.p2wpkh(addon.publicKeyCreate(input.key))),
    'sign Taproot': (input) =>
      spend(input, btc.p2tr(addon.publicKeyCreate(input.key).slice(1)), input.digest),
    MuSig2: signTogether,
  },
  '@cashu/cashu-ts': { mint: swapToken },
  '@noble/secp256k1': { 'stealth scan': scanAnnouncement },
  'nostr-tools': {
    // The signature is random, so `verify` is what checks it.
    sign:
      ({ key, digest }) =>
      () =>
        nostr.finalizeEvent(note(digest), key).id,
    verify({ key, digest }) {
      // As from a relay: JSON drops the mark that nostr-tools leaves on a verified event.
      const text = JSON.stringify(nostr.finalizeEvent(note(digest), key));
      return () => nostr.verifyEvent(JSON.parse(text));
    },
    ECDH({ key, peer }) {
      const publicKey = toHex(peer).slice(4);
      return () => nip44.getConversationKey(key, publicKey);
    },
  },
};

/** Every function of the package `secp256k1`, by the arguments that it is called with. */
const ADDON_ARGUMENTS = {
  contextRandomize: ({ digest }) => [digest],
  privateKeyVerify: ({ key }) => [key],
  privateKeyNegate: ({ key }) => [key],
  privateKeyTweakAdd: ({ key, digest }) => [key, digest],
  privateKeyTweakMul: ({ key, digest }) => [key, digest],
  publicKeyVerify: ({ peer }) => [peer],
  publicKeyCreate: ({ key }) => [key],
  publicKeyConvert: ({ peer }) => [peer, false],
  publicKeyNegate: ({ peer }) => [peer],
  publicKeyCombine: ({ key, peer }) => [[peer, addon.publicKeyCreate(key)]],
  publicKeyTweakAdd: ({ peer, digest }) => [peer, digest],
  publicKeyTweakMul: ({ peer, digest }) => [peer, digest],
  signatureNormalize: ({ key, digest }) => [addon.ecdsaSign(digest, key).signature],
  signatureExport: ({ key, digest }) => [addon.ecdsaSign(digest, key).signature],
  signatureImport: ({ key, digest }) => [addon.signatureExport(addon.ecdsaSign(digest, key).signature)],
  ecdsaSign: ({ key, digest }) => [digest, key],
  ecdsaVerify: ({ key, digest }) => [
    addon.ecdsaSign(digest, key).signature,
    digest,
    addon.publicKeyCreate(key),
  ],
  ecdsaRecover: ({ key, digest }) => [...Object.values(addon.ecdsaSign(digest, key)), digest],
  ecdh: ({ key, peer }) => [peer, key],
};

JOBS.secp256k1 = Object.fromEntries(
  Object.entries(ADDON_ARGUMENTS).map(([name, argumentsOf]) => [
    name,
    (input) => {
      const args = argumentsOf(input);
      return () => addon[name](...args);
    },
  ]),
);

/** A result as text, the same in every runtime. */
export const show = (result) =>
  JSON.stringify(result ?? null, (_, value) => {
    if (value instanceof Uint8Array) return toHex(value);
    return typeof value === 'bigint' ? String(value) : value;
  });

/** The results of each job on two inputs. */
export async function transcript(jobs) {
  const lines = {};
  for (const [library, operations] of Object.entries(jobs)) {
    for (const [operation, job] of Object.entries(operations)) {
      for (const index of [0, 1]) {
        const call = await job(inputOf(index));
        lines[`${library}, ${operation}, ${index}`] = show(await call());
      }
    }
  }
  return lines;
}
