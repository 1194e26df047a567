// Numbers, curves and constants as text.

import { failure } from '../runtime/errors.js';
import { describeCurve } from './curves.js';
import { fromJson, hex, listOf, readKeys, toJson } from './json.js';
import { worstCases } from './lattices.js';
import { call } from './module.js';
import type { Curve, CurveDescription, GlvConstants } from './types.js';

/**
 * Reads an integer as people type it: decimal or `0x` hex in either case, with any spaces, underscores and line
 * breaks, or an expression with `+ - * ^` and parentheses. It accepts quotes around the number, a trailing `n`, and
 * the wrapped lines of `bc`. Hex may go without `0x` if it has 16 digits or more, with a letter or a colon among
 * them, and may then end in the dash that `sha256sum` prints. The limits are 4,096 characters and 2,048 bits.
 *
 * @example
 * parseInteger('2^127 - 1');
 * parseInteger('0xFFFFFFFF FFFFFFFE');
 */
export function parseInteger(text: string): bigint {
  return call('parse_integer', text);
}

/** Writes a curve's description as JSON, with each lattice's worst cases. Integers are signed `0x` strings. */
export function curveToJson(curve: Curve): string {
  const description = describeCurve(curve);
  const lattices = description.lattices.map((lattice) => ({
    ...lattice,
    worstCases: worstCases(description, { lattice: lattice.name }),
  }));
  return toJson({ ...description, lattices });
}

/** Throws if the eigenvalues in a file, or the constants of its maps, are not the curve's. */
function checkDerived(file: Record<string, unknown>, curve: CurveDescription): void {
  const parts = (value: unknown) => (Array.isArray(value) ? value : [value, 0n]);
  function expect(name: string, given: unknown, own: unknown, modulus: bigint): void {
    const [theirs, ours] = [parts(given), parts(own) as bigint[]];
    const agrees = (part: unknown, j: number) =>
      typeof part === 'bigint' && (part - ours[j]) % modulus === 0n;
    if (given === undefined || (own !== undefined && theirs.length === ours.length && theirs.every(agrees)))
      return;
    const right = own === undefined ? 'none' : ([own].flat() as bigint[]).map(hex).join(', ');
    const advice = '`conventions` chooses among equivalent maps, and checkGlv takes any of them';
    throw failure('INVALID_CURVE', `${name} does not match the curve, which has ${right}: ${advice}`);
  }
  const ownOf = <Own extends { name: string }>(list: Own[], name: unknown, j: number) =>
    name === undefined ? list.at(j) : list.find((own) => own.name === name);

  for (const [j, map] of listOf(file.endomorphisms).entries()) {
    const own = ownOf(curve.endomorphisms, map?.name, j);
    expect(`endomorphisms[${j}].eigenvalue`, map?.eigenvalue, own?.eigenvalue, curve.n);
    const constants = new Map(Object.entries(own?.constants ?? {}));
    for (const [key, value] of Object.entries(map?.constants ?? {})) {
      expect(`endomorphisms[${j}].constants.${key}`, value, constants.get(key), curve.p);
    }
  }
  for (const [j, lattice] of listOf(file.lattices).entries()) {
    readKeys(lattice, ['eigenvalues'], `lattices[${j}].`);
    const own = ownOf(curve.lattices, lattice?.name, j);
    expect(`lattices[${j}].eigenvalues`, lattice?.eigenvalues, own?.eigenvalues, curve.n);
  }
}

/**
 * Reads a curve from JSON with the keys of a definition, such as {@link curveToJson} writes. An integer is a
 * number or any text that {@link parseInteger} takes. Whatever can be derived is derived again, and an eigenvalue or
 * a map's constant that then differs is an error.
 */
export function curveFromJson(json: string): CurveDescription {
  const file = fromJson(json, ['p', 'iSquared', 'a', 'b', 'd', 'n', 'h', 'G']);
  const curve = describeCurve(file as unknown as Curve);
  checkDerived(file, curve);
  return curve;
}

/** Reads constants for `checkGlv` from JSON, with integers as in {@link curveFromJson}. */
export function glvFromJson(json: string): Partial<GlvConstants> {
  return fromJson(json, [
    'p',
    'n',
    'beta',
    'eigenvalues',
    'basis',
    'multipliers',
    'bounds',
    'ranges',
    'vectors',
  ]);
}
