// Choosing a curve, taking it to other views, and seeing all its numbers.

import { computed, effect } from '@preact/signals';
import { curveIds, groupIds, toyCurveIds } from 'fourfold/lab';
import { useLayoutEffect } from 'preact/hooks';
import { type Carried, carried } from '../state/carried.js';
import type { Derived } from '../state/derived.js';
import type { Field, Form } from '../state/form.js';
import { arrival, view } from '../state/route.js';
import { kept } from '../state/storage.js';
import { type Binding, type Choice, SelectField } from '../ui/controls.js';
import { tex } from '../ui/formula.js';
import { type Entry, Facts, Section, Stats } from '../ui/layout.js';
import { type ChosenCurve, CurveEquation, eigenvalueTex } from './curves.js';
import { bitLength, Full, FullPoint } from './numbers.js';

/** The visitor's own curve stays on the list while they look at others. */
const ownCurve = kept<string | undefined>('own-curve', undefined);

/** Makes the tabs take this view's curve and scalar along, once the visitor has chosen either. */
export function useCarrying(
  form: Form,
  curve: Derived<ChosenCurve>,
  definedBy: Field<unknown>[],
  k?: Field<bigint>,
) {
  useLayoutEffect(() => {
    const { leftBehind } = arrival.peek();
    if (leftBehind) form.resume('curve', leftBehind);

    const choice = computed((): Carried | undefined => {
      const scalar = k?.fault ? undefined : k?.ownText;
      if (scalar === undefined && definedBy.every(({ ownText }) => ownText === undefined)) return undefined;
      return { curve: curve.value.text, hasMaps: curve.value.lattices.length > 0, k: scalar };
    });
    // Opening a tab chooses nothing. If its view could not take the carried curve, that curve is still the latest choice.
    let isChoice = !leftBehind;
    return effect(() => {
      const chosen = curve.fault ? null : choice.value;
      const shouldCarry = isChoice && chosen !== null && view.peek() === form.view;
      isChoice = true;
      if (!shouldCarry) return;
      const before = carried.peek();
      // A view without a scalar passes on the one that was chosen for its curve.
      carried.value = !k && chosen && chosen.curve === before?.curve ? before : chosen;
      if (chosen && !curve.value.id) ownCurve.value = chosen.curve;
    });
  }, []);
}

function sizeOf({ source = 'From the view “Your curve”', n, h }: ChosenCurve): string {
  const size = n < 10n ** 6n ? `${n} points` : `${bitLength(n)} bits`;
  return `${source}. The ${h > 1n ? 'subgroup' : 'group'} has ${size}.`;
}

/** The package's entry for each G2 that it computes in. */
const G2_ENTRIES: Record<string, string> = {
  'bls12-381-g2': 'fourfold/bls12-381',
  'bn254-g2': 'fourfold/bn254',
};

/** On a pairing curve's G2, says that what the view shows is used in practice, and links to the entry that does it. */
export function InProduction({ id }: { id?: string }) {
  if (!id?.endsWith('-g2')) return null;
  const entry = G2_ENTRIES[id];
  return (
    <p class="caption" data-in-production>
      G2 of a pairing-friendly curve is where four-dimensional GLV runs in production, in BLS signatures and
      in provers. The package multiplies this way on {entry ? 'this group' : 'the G2 of BLS12-381'}, in{' '}
      <a href="./manual/pairing-groups.html">
        <code>{entry ?? G2_ENTRIES['bls12-381-g2']}</code>
      </a>
      .
    </p>
  );
}

/** `without` lists curves that a view has no use for. */
export function CurveField(props: Binding & { curve?: ChosenCurve; without?: string[] }) {
  const { curve, without = [] } = props;
  const listed = (ids: readonly string[], group: string): Choice[] =>
    ids.filter((id) => !without.includes(id)).map((id) => ({ value: id, label: id, group }));
  const own = curve && !curve.id ? curve.text : ownCurve.value;
  const choices = [
    ...(own ? [{ value: own, label: 'Your curve' }] : []),
    ...listed(toyCurveIds, 'Toy curves'),
    ...listed(curveIds, 'Full size'),
    ...listed(groupIds, 'Pairings and proofs'),
  ];
  const value = curve && props.problem === undefined ? (curve.id ?? curve.text) : props.value;
  return (
    <SelectField {...props} value={value} label="Curve" choices={choices} hint={curve && sizeOf(curve)} />
  );
}

/** Every number that defines a curve, in full. */
export function definingEntries({ p, iSquared, a, b, d, n, h, G }: ChosenCurve): Entry[] {
  return [
    [tex`p`, <Full value={p} />],
    iSquared !== undefined && [tex`i^2`, <Full value={iSquared} />],
    [tex`a`, <Full value={a} />],
    b !== undefined && [tex`b`, <Full value={b} />],
    d !== undefined && [tex`d`, <Full value={d} />],
    [tex`n`, <Full value={n} style="order" />],
    [tex`h`, <Full value={h} />],
    [tex`G`, <FullPoint point={G} />],
  ];
}

export function CurveNumbers({ curve }: { curve: ChosenCurve }) {
  const eigenvalues = curve.endomorphisms.map(
    ({ name, eigenvalue }): Entry => [tex`${eigenvalueTex(name)}`, <Full value={eigenvalue} />],
  );
  // A toy's numbers fit in one row.
  const List = curve.p < 10n ** 6n ? Stats : Facts;
  return (
    <Section title="The numbers, to check it yourself">
      <div class="card stack" data-curve-numbers>
        <p class="equation">
          <CurveEquation curve={curve} />
        </p>
        <List entries={[...definingEntries(curve), ...eigenvalues]} />
      </div>
    </Section>
  );
}
