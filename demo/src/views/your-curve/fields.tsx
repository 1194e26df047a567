// The controls for a curve's numbers.

import { byCommas, byCommasOrSpaces } from '../../shared/lists.js';
import { NumberField } from '../../shared/number-field.js';
import { HexSwitch } from '../../shared/numbers.js';
import type { Field } from '../../state/form.js';
import { choicesOf, SelectField } from '../../ui/controls.js';
import { Fold } from '../../ui/layout.js';
import { a, b, form, G, h, iSquared, json, model, n, OPTIONAL_FIELDS, p, phi, psi, sextic } from './model.js';
import { NamedCurve } from './named.js';
import { PastedJson } from './sources.js';

/** A change makes another curve: pasted JSON no longer describes it, and the last one's optional numbers may not fit. */
function bind(field: Field<unknown>) {
  const refits = OPTIONAL_FIELDS.slice((OPTIONAL_FIELDS as Field<unknown>[]).indexOf(field) + 1);
  return form.bind(field, { resets: [json.name], refits });
}

export function CurveFields() {
  const hasProblem = [h, G, phi, psi, sextic].some(({ name }) => form.problemOf(name) !== undefined);
  return (
    <>
      <NamedCurve />
      <SelectField
        {...bind(model)}
        choices={choicesOf({ weierstrass: 'y² = x³ + ax + b', edwards: 'ax² + y² = 1 + dx²y²' })}
      />
      <NumberField {...bind(p)} />
      <div class="field-pair">
        <NumberField {...bind(a)} split={byCommas} />
        <NumberField {...bind(b)} split={byCommas} />
      </div>
      <NumberField {...bind(n)} placeholder="counted, if p is small" />
      <NumberField
        {...bind(iSquared)}
        label="i², for a curve over Fp²"
        placeholder="none"
        hint="Then write a coefficient as re, im."
      />
      <Fold summary="Cofactor, generator and maps" hasProblem={hasProblem}>
        <div class="stack">
          <NumberField {...bind(h)} placeholder="derived" />
          <NumberField {...bind(G)} split={byCommasOrSpaces} placeholder="derived" />
          <div class="field-pair">
            <NumberField {...bind(phi)} placeholder="0 or 1" />
            <NumberField {...bind(psi)} placeholder="0 to 3" />
          </div>
          <SelectField {...bind(sextic)} choices={choicesOf({ '': 'ϕ and ψ', yes: 'Powers of one ψ' })} />
        </div>
      </Fold>
      <PastedJson />
      <HexSwitch />
    </>
  );
}
