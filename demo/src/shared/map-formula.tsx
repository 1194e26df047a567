// An endomorphism written out, from the expressions that the lab gives.

import type { Endomorphism } from 'fourfold/lab';
import { Formula } from '../ui/formula.js';
import { type Entry, Facts } from '../ui/layout.js';
import { mapTex, sumTex } from './curves.js';
import { Full } from './numbers.js';

function expressionTex(expression: string): string {
  return expression
    .replace(/conj\(([xy])\)/g, '\\bar{$1}')
    .replaceAll('conj', '\\operatorname{conj}')
    .replace(/\b([cx])([xytd\d])\b/g, '$1_$2')
    .replaceAll('beta', '\\beta ')
    .replaceAll('*', '\\,');
}

/** The map's polynomial, set to zero, in the given variable. */
export function polynomialTex({ polynomial }: Endomorphism, variable: string): string {
  const terms = polynomial.flatMap((factor, power) => {
    if (factor === 0) return [];
    if (power === 0) return [String(factor)];
    return [`${String(factor).replace(/^(-?)1$/, '$1')}${variable}${power > 1 ? `^${power}` : ''}`];
  });
  return sumTex(terms.reverse());
}

export function MapFacts({ map }: { map: Endomorphism }) {
  const steps = map.steps.map(
    ({ x, y }, index): Entry => [
      <Formula source={index === 0 ? mapTex(map.name) : '\\text{then}'} />,
      <Formula source={`(x, y) \\mapsto (${expressionTex(x)},\\allowbreak\\ ${expressionTex(y)})`} />,
    ],
  );
  const constants = Object.entries(map.constants).map(
    ([name, value]): Entry => [<Formula source={expressionTex(name)} />, <Full value={value} />],
  );
  return (
    <Facts
      entries={[
        ...steps,
        ...constants,
        [
          <Formula source="\lambda" />,
          <>
            <Full value={map.eigenvalue} />, a root of <Formula source={polynomialTex(map, 'X')} /> modulo{' '}
            <Formula source="n" />
          </>,
        ],
      ]}
    />
  );
}
