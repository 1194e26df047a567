// A Groth16 circuit, with its witness and keys in snarkjs's formats, for the test and the benchmark of its recipe.
//
// The circuit is a chain of rounds x -> (x + c)^5, as in the hashes MiMC and Poseidon, and its last value is public.
// The keys come from known secrets, so anyone can forge proofs for them. That makes each point a single multiplication
// of a generator, where a ceremony would take minutes.

import { bn254 as noble } from '@noble/curves/bn254.js';
import { numberToBytesLE } from '@noble/curves/utils.js';
import { bn254 } from 'fourfold/bn254';

const { Fp, Fr } = noble.fields;
const [TAU, ALPHA, BETA, GAMMA, DELTA] = [3n, 5n, 7n, 11n, 13n].map((base) => Fr.pow(base, 1000n));

/** The wires 0 and 1 are the constant one and the public output. */
const PUBLIC_WIRES = 2;

/** Each constraint says a b = c for three sums, each a list of pairs of a wire and its coefficient. */
function hashChain(rounds) {
  const [witness, constraints] = [[1n, 0n, 12345n], []];
  const evaluate = (sum) => sum.reduce((total, [wire, k]) => Fr.create(total + k * witness[wire]), 0n);
  function multiply(a, b, wire = witness.length) {
    witness[wire] = Fr.mul(evaluate(a), evaluate(b));
    constraints.push([a, b, [[wire, 1n]]]);
    return [[wire, 1n]];
  }
  let state = [[PUBLIC_WIRES, 1n]];
  for (let round = 1; round <= rounds; round++) {
    const x = [...state, [0, BigInt(round)]];
    const square = multiply(x, x);
    state = multiply(multiply(square, square), x, round === rounds ? 1 : undefined);
  }
  return { witness, constraints };
}

/** The Lagrange polynomials of the roots of unity of this order, at tau. snarkjs takes its roots from the number 5. */
function lagrangeAtTau(order) {
  const [root, roots] = [Fr.pow(5n, (Fr.ORDER - 1n) / BigInt(order)), [1n]];
  while (roots.length < order) roots.push(Fr.mul(roots.at(-1), root));
  const factor = Fr.div(Fr.sub(Fr.pow(TAU, BigInt(order)), 1n), BigInt(order));
  const inverses = Fr.invertBatch(roots.map((root) => Fr.sub(TAU, root)));
  return roots.map((root, index) => Fr.mul(factor, Fr.mul(root, inverses[index])));
}

const uint32 = (value) => numberToBytesLE(value, 4);
const uint256 = (value) => numberToBytesLE(value, 32);

/** [k]G, in the layout of a proving key. */
function pointIn(group, k) {
  if (k === 0n) return new Uint8Array(group === 'G1' ? 64 : 128);
  const { x, y } = bn254[group].Point.BASE.multiply(k).toAffine();
  return Buffer.concat([x, y].flat().map((integer) => uint256(Fp.create(integer << 256n))));
}

const [inG1, inG2] = ['G1', 'G2'].map((group) => (k) => pointIn(group, k));

/** The container of snarkjs's files: a type, a version, and sections that are numbered from 1. */
function container(type, version, sections) {
  const parts = sections.flatMap((pieces, index) => {
    const content = Buffer.concat(pieces);
    return [uint32(index + 1), numberToBytesLE(content.length, 8), content];
  });
  return new Uint8Array(
    Buffer.concat([Buffer.from(type), uint32(version), uint32(sections.length), ...parts]),
  );
}

function provingKey(constraints, wireCount, size) {
  const [basis, coefficients] = [lagrangeAtTau(size), []];
  // The polynomial of each wire in each of the three matrices, at tau.
  const [a, b, c] = [0, 1, 2].map((matrix) => {
    const values = new Array(wireCount).fill(0n);
    constraints.forEach((constraint, row) => {
      for (const [wire, k] of constraint[matrix]) {
        values[wire] = Fr.create(values[wire] + k * basis[row]);
        // The key lists the first two matrices, with each coefficient in Montgomery form twice over.
        if (matrix < 2)
          coefficients.push([...[matrix, row, wire].map(uint32), uint256(Fr.create(k << 512n))]);
      }
    });
    return values;
  });
  const combined = a.map((_, wire) => Fr.create(BETA * a[wire] + ALPHA * b[wire] + c[wire]));
  const dividedInG1 = (values, divisor) => {
    const inverse = Fr.inv(divisor);
    return values.map((value) => inG1(Fr.mul(value, inverse)));
  };
  // a b - c vanishes at the even roots of twice the order, so the prover gives its values at the odd ones.
  const oddBasis = lagrangeAtTau(2 * size).filter((_, index) => index % 2 === 1);
  const fields = [Fp.ORDER, Fr.ORDER].flatMap((prime) => [uint32(32), uint256(prime)]);
  const secrets = [inG1(ALPHA), inG1(BETA), inG2(BETA), inG2(GAMMA), inG1(DELTA), inG2(DELTA)];
  return container('zkey', 1, [
    [uint32(1)],
    [...fields, ...[wireCount, PUBLIC_WIRES - 1, size].map(uint32), ...secrets],
    dividedInG1(combined.slice(0, PUBLIC_WIRES), GAMMA),
    [uint32(coefficients.length), ...coefficients.flat()],
    a.map(inG1),
    b.map(inG1),
    b.map(inG2),
    dividedInG1(combined.slice(PUBLIC_WIRES), DELTA),
    dividedInG1(oddBasis, DELTA),
    // There is no hash of the circuit, and no contribution.
    [new Uint8Array(64), uint32(0)],
  ]);
}

/** The contents of a .zkey and a .wtns file, for just under `size` constraints. That must be a power of two. */
export function createCircuit(size) {
  const { witness, constraints } = hashChain(Math.floor(size / 3));
  const header = [uint32(32), uint256(Fr.ORDER), uint32(witness.length)];
  return {
    zkey: provingKey(constraints, witness.length, size),
    wtns: container('wtns', 2, [header, witness.map(uint256)]),
    output: witness[1],
  };
}
