import * as lab from 'fourfold/lab';
import {
  type ChosenCurve,
  chooseCurve,
  curveName,
  exampleScalar,
  needEndomorphism,
  parseScalar,
} from '../../shared/curves.js';
import { bitLength, oneOf } from '../../shared/numbers.js';
import { Form } from '../../state/form.js';

export interface Model {
  curve: ChosenCurve;
  lattice: lab.Lattice;
  k: bigint;
  split: lab.Decomposition;
  /** The same k in each of the curve's dimensions, `split` among them. */
  splits: lab.Decomposition[];
  /** The scalar that `split` stands for, which must be k. */
  recombined: bigint;
  about: string;
}

/** Whether a cell is about as wide as n or wider. That happens where a basis holds on a far larger curve than the subgroup. */
export const hasWideCells = ({ n }: ChosenCurve, { determinant }: lab.Decomposition) =>
  4n * determinant > n * n;

export const form = new Form('decomposition');

export const curve = form.field({
  name: 'curve',
  label: 'Curve',
  example: 'toy-j0',
  parse: (text) => needEndomorphism(chooseCurve(text)),
});

export const lattice = form.field({
  name: 'lattice',
  label: 'Basis',
  parse(text) {
    const { lattices, defaultLattice } = curve.value;
    const names = lattices.map(({ name }) => name);
    return lattices[names.indexOf(oneOf(names)(text || (defaultLattice ?? '')))];
  },
});

export const k = form.field({
  name: 'k',
  label: 'Scalar k',
  example: () => exampleScalar(curve.value),
  parse: (text) => parseScalar(text, curve.value),
  scalarBits: bitLength,
});

/** All that needs no scalar. */
export const basis = form.derive(() => ({
  curve: curve.value,
  lattice: lattice.value,
  about: `${curveName(curve.value)}, basis ${lattice.value.name}`,
}));

export const model = form.derive((): Model => {
  const { handle, dimensions } = curve.value;
  const choice = { lattice: lattice.value.name };
  const split = lab.decompose(handle, k.value, choice);
  return {
    ...basis.value,
    k: k.value,
    split,
    splits: dimensions.map((dimension) =>
      dimension === lattice.value.dimension ? split : lab.decompose(handle, k.value, { dimension }),
    ),
    recombined: lab.recombine(handle, split.scalars, choice),
    about: `${basis.value.about}, k = ${k.value}`,
  };
});
