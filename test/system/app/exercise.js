// Uses every entry as an application would. It runs in every runtime and bundler, so it imports nothing.

const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The schemes that an entry exports, by name, with tiny-secp256k1's functions under the common verbs. */
export function schemesOf(entry) {
  if (entry.pointFromScalar) {
    const getPublicKey = entry.pointFromScalar;
    const getSharedSecret = (secretKey, publicKey) => entry.pointMultiply(publicKey, secretKey);
    const verify = (signature, hash, publicKey) => entry.verify(hash, publicKey, signature);
    return [['tiny-secp256k1', { getPublicKey, getSharedSecret, sign: entry.sign, verify }]];
  }
  return Object.entries({ ...entry, ...entry.curves }).filter(([, value]) => value?.getPublicKey);
}

/** The groups of a pairing curve's entry, by name. Each has a `Point`, and none of a scheme's other members. */
export function groupsOf(entry) {
  return Object.entries(entry.bls12_381 ?? entry.bn254 ?? {});
}

function exerciseGroup({ Point }) {
  const point = Point.fromBytes(Point.BASE.multiply(new Uint8Array(32).fill(1)).toBytes());
  return hex(Point.multiScalarVartime([point, Point.BASE], [3n ** 150n, 5n]).toBytes());
}

function exerciseScheme(scheme) {
  const [alice, bob, message] = [1, 2, 3].map((byte) => new Uint8Array(32).fill(byte));
  const publicKey = scheme.getPublicKey(alice);
  const transcript = { publicKey: hex(publicKey) };
  if (scheme.getSharedSecret) {
    transcript.secret = hex(scheme.getSharedSecret(alice, scheme.getPublicKey(bob)));
    if (transcript.secret !== hex(scheme.getSharedSecret(bob, publicKey)))
      throw new Error('the secrets differ');
  }
  if (scheme.sign) {
    const fresh = scheme.keygen?.() ?? { secretKey: alice, publicKey };
    const signature = scheme.sign(message, fresh.secretKey);
    if (!scheme.verify(signature, message, fresh.publicKey)) throw new Error('a signature was refused');
    if (scheme.verify(signature, bob, fresh.publicKey)) throw new Error('a forgery was accepted');
  }
  return transcript;
}

/** There is no trusted setup here. A list of identities is hashed in WebAssembly, and must then be refused. */
function exerciseProver(createProver) {
  try {
    createProver({ g1_lagrange: new Uint8Array(4096 * 48).map((_, at) => (at % 48 ? 0 : 0xc0)) });
  } catch (error) {
    if (error.code === 'INVALID_SETUP') return [error.message];
    throw error;
  }
  throw new Error('a wrong setup was accepted');
}

function transcriptOf(entry) {
  if (entry.createProver) return exerciseProver(entry.createProver);
  if (entry.decompose) return entry.decompose('ted127', 3n ** 150n, { dimension: 4 }).scalars.map(String);
  if (entry.importKey) {
    const pem = entry.exportKey({ secretKey: new Uint8Array(32).fill(1) }, 'pem');
    return [pem, entry.exportKey(entry.importKey(pem), 'jwk')];
  }
  if (groupsOf(entry).length > 0) return groupsOf(entry).map(([, group]) => exerciseGroup(group));
  return schemesOf(entry).map(([id, scheme]) => ({ id, ...exerciseScheme(scheme) }));
}

/** What each entry computes from fixed inputs, which must be the same everywhere, and its back end. */
export function exercise(entries) {
  const report = { transcripts: {}, backends: {} };
  for (const [name, entry] of Object.entries(entries)) {
    report.transcripts[name] = transcriptOf(entry);
    if (Object.keys(report.transcripts[name]).length === 0)
      throw new Error(`nothing of ${name} was exercised`);
    report.backends[name] = entry.backend();
  }
  return report;
}
