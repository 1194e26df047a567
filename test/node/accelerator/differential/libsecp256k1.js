// The calls for the packages `secp256k1` and `tiny-secp256k1`, which both have libsecp256k1's interface.

import { createHash } from 'node:crypto';
import { FLAGS } from './inputs.js';

export async function addon({ call, fast }, inputs, load, { entry }) {
  const secp = await load(entry);
  const { key, digest, other, aux, compressed, hybrid, compact, recovered } = inputs;
  const { keys, tweaks, digests, publicKeys, signatures } = inputs;
  const outputs = [
    undefined,
    Buffer.alloc,
    () => 5,
    ...[32, 33, 64, 65].map((length) => new Uint8Array(length)),
  ];
  const negated = compressed.with(0, compressed[0] ^ 1);
  const lists = [[compressed, hybrid], [], [compressed, negated], [compressed, negated, hybrid]];
  const signOptions = [
    undefined,
    null,
    ...inputs.auxiliaries.map((data) => ({ data })),
    { noncefn: () => other },
  ];
  const hash = (x, y, data) => createHash('sha256').update(x).update(y).update(String(data)).digest();
  const refuse = () => {
    throw Object.assign(new TypeError("the caller's error"), { code: 'INVALID_TYPE' });
  };
  const ecdhOptions = [
    undefined,
    null,
    { data: aux },
    ...[hash, refuse, (x) => x.slice(1), () => 'text', 5].map((hashfn) => ({ hashfn })),
    { hashfn: hash, data: aux, xbuf: new Uint8Array(32), ybuf: Buffer.alloc(32) },
    { hashfn: hash, xbuf: new Uint8Array(31) },
  ];

  const pools = {
    privateKeyVerify: [keys],
    privateKeyNegate: [keys],
    privateKeyTweakAdd: [keys, tweaks],
    privateKeyTweakMul: [keys, tweaks],
    publicKeyVerify: [publicKeys],
    publicKeyCreate: [keys, FLAGS, outputs],
    publicKeyConvert: [publicKeys, FLAGS, outputs],
    publicKeyNegate: [publicKeys, FLAGS, outputs],
    publicKeyCombine: [[...lists, ...publicKeys.map((last) => [compressed, last])], FLAGS, outputs],
    publicKeyTweakAdd: [publicKeys, tweaks, FLAGS, outputs],
    publicKeyTweakMul: [publicKeys, tweaks, FLAGS, outputs],
    ecdsaSign: [digests, keys, signOptions, outputs],
    ecdsaVerify: [signatures, digests, publicKeys],
    ecdsaRecover: [signatures, inputs.recoveryIds, digests, FLAGS, outputs],
    ecdh: [publicKeys, keys, ecdhOptions, [new Uint8Array(32), ...outputs]],
  };
  for (const [name, pool] of Object.entries(pools)) await call(name, secp[name], ...pool);
  for (const [index, signature] of signatures.slice(8, 10).entries()) {
    await call(`recover edge ${index}`, (id) => secp.ecdsaRecover(signature, id, digest), [0, 1, 2, 3]);
  }

  await fast('publicKeyCreate', () => secp.publicKeyCreate(key));
  await fast('ecdsaVerify', () => secp.ecdsaVerify(compact, digest, compressed));
  await fast('ecdsaRecover', () => secp.ecdsaRecover(compact, recovered[0], digest));
  for (const peer of [compressed, hybrid]) {
    for (const name of ['ecdh', 'publicKeyTweakAdd', 'publicKeyTweakMul'])
      await fast(name, () => secp[name](peer, key));
  }
  // No digest makes the release compute with the key.
  for (const data of digests.slice(0, 7)) await fast('ecdsaSign', () => secp.ecdsaSign(data, key));
  if (entry === 'elliptic.js')
    await fast('privateKeyTweakAdd', () => secp.privateKeyTweakAdd(key.slice(), other));
  return secp;
}

export async function tinySecp256k1({ call, fast }, inputs, load, { entry }) {
  const ecc = await load(entry);
  const { keys, tweaks, digests, publicKeys, xOnlyKeys, signatures, other } = inputs;
  const extras = [undefined, ...inputs.auxiliaries];
  const tweaked = ecc.xOnlyPointAddTweak?.(xOnlyKeys[0], other) ?? {};
  const pools = {
    isPoint: [publicKeys],
    isPointCompressed: [publicKeys],
    isXOnlyPoint: [xOnlyKeys],
    pointAdd: [publicKeys, publicKeys, FLAGS],
    pointAddScalar: [publicKeys, tweaks, FLAGS],
    pointCompress: [publicKeys, FLAGS],
    pointFromScalar: [keys, FLAGS],
    pointMultiply: [publicKeys, tweaks, FLAGS],
    xOnlyPointFromScalar: [keys],
    xOnlyPointAddTweak: [xOnlyKeys, tweaks],
    xOnlyPointAddTweakCheck: [
      xOnlyKeys,
      tweaks,
      [tweaked.xOnlyPubkey, ...xOnlyKeys],
      [tweaked.parity, undefined, 0, 1, 2],
    ],
    sign: [digests, keys, extras],
    signRecoverable: [digests, keys, extras],
    signSchnorr: [digests, keys, extras],
    verify: [digests, publicKeys, signatures, FLAGS],
    verifySchnorr: [digests, xOnlyKeys, inputs.bip340Signatures],
    recover: [digests, signatures, inputs.recoveryIds, FLAGS],
  };
  for (const [name, pool] of Object.entries(pools).filter(([name]) => name in ecc)) {
    await call(name, ecc[name], ...pool);
    const ordinary = pool.map((values) => (values === extras ? inputs.aux : values[0]));
    await fast(name.startsWith('is') ? '_isPoint' : name, () => ecc[name](...ordinary));
  }
  await call(
    'verify a high S',
    (strict) => ecc.verify(digests[0], publicKeys[0], signatures[1], strict),
    FLAGS,
  );
  await call('pointMultiply keeps the form', (point) => ecc.pointMultiply(point, other), publicKeys);
  for (const [index, signature] of signatures.slice(8, 10).entries()) {
    await call(`recover edge ${index}`, (id) => ecc.recover(digests[0], signature, id), [0, 1, 2, 3]);
  }
  // No digest makes the release compute with the key.
  for (const data of digests.slice(0, 7)) await fast('sign', () => ecc.sign(data, inputs.key));
  return ecc;
}
