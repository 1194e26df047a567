import * as lab from 'fourfold/lab';
import { type ChosenCurve, chooseCurve, needEndomorphism, parseScalar } from '../../shared/curves.js';
import { oneOf } from '../../shared/numbers.js';
import type { Read } from '../../state/inputs.js';

export const EXAMPLE = { curve: 'toy-j0', lattice: '', k: '79' };

export interface Model {
  curve: ChosenCurve;
  lattice: lab.Lattice;
  k: bigint;
  split: lab.Decomposition;
  /** The same k in each of the curve's dimensions, `split` among them. */
  splits: lab.Decomposition[];
  /** The scalar that `split` stands for, which must be k. */
  recombined: bigint;
}

export function compute(read: Read<keyof typeof EXAMPLE>): Model {
  const curve = read('curve', (text) => needEndomorphism(chooseCurve(text)));
  const names = curve.lattices.map(({ name }) => name);
  const name = read('lattice', (text) => oneOf(names)(text || (curve.defaultLattice ?? '')));
  const lattice = curve.lattices[names.indexOf(name)];
  return read('k', (text) => {
    const k = parseScalar(text, curve);
    const split = lab.decompose(curve.handle, k, { lattice: name });
    const splits = curve.dimensions.map((dimension) =>
      dimension === lattice.dimension ? split : lab.decompose(curve.handle, k, { dimension }),
    );
    return {
      curve,
      lattice,
      k,
      split,
      splits,
      recombined: lab.recombine(curve.handle, split.scalars, { lattice: name }),
    };
  });
}
