// Prints what the libraries compute in Node. It adds some that pin other releases, or that use other curves.

import { createRequire } from 'node:module';
import { Secp256k1 } from '@cosmjs/crypto';
import { standIns } from 'fourfold/secp256k1';
import * as ox from 'ox';
import * as tiny from 'tiny-secp256k1';
import { JOBS, transcript } from './jobs.js';

const require = createRequire(import.meta.url);
const [ecies, ethers, HDKey, web3] = ['eciesjs', 'ethers', 'hdkey', 'web3-eth-accounts'].map(require);

const MORE = {
  '@cosmjs/crypto': ({ key, digest }) => Secp256k1.createSignature(digest, key),
  eciesjs: ({ key, digest }) =>
    ecies.decrypt(key, ecies.encrypt(new ecies.PrivateKey(key).publicKey.toHex(), digest)),
  'ethers, required': ({ key, peer }) => ethers.SigningKey.addPoints(key, peer),
  hdkey: ({ key, digest }) =>
    HDKey.fromMasterSeed(Buffer.from(key)).derive("m/0'/1").sign(Buffer.from(digest)),
  'tiny-secp256k1': ({ key, digest }) => tiny.signRecoverable(digest, key),
  'web3-eth-accounts': ({ key, digest }) => web3.recover(web3.sign(ox.Hex.from(digest), key)),
  'ox, secp256k1': ({ key, peer }) =>
    ox.Secp256k1.getSharedSecret({ privateKey: key, publicKey: ox.PublicKey.from(peer) }),
  'ox, P-256': ({ key, digest }) => ox.P256.sign({ payload: digest, privateKey: key, extraEntropy: false }),
  'ox, Ed25519': ({ key, digest }) => ox.Ed25519.sign({ payload: digest, privateKey: key }),
  'ox, BLS': ({ key }) => ox.BlsPoint.toHex(ox.Bls.getPublicKey({ privateKey: ox.Hex.from(key.with(0, 1)) })),
};
const more = Object.fromEntries(
  Object.entries(MORE).map(([name, job]) => [name, (input) => () => job(input)]),
);

console.log(JSON.stringify({ transcript: await transcript({ ...JOBS, more }), standIns: standIns() }));
