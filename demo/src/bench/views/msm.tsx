// A multi-scalar multiplication on BLS12-381, against noble.

import { Figure } from '../../ui/figure.js';
import { Section } from '../../ui/layout.js';
import { bestShipped, type Comparison, fastest, markOf, timesAsLong } from '../comparison.js';
import { formatRatio, withMark } from '../format.js';
import { MSM_CASE, MSM_SIZE } from '../records.js';
import { Bars, STYLES, scaleFor } from './bars.js';

const POINTS = MSM_SIZE.toLocaleString('en');

export function Msm({ comparison }: { comparison: Comparison }) {
  const ours = bestShipped(comparison, MSM_CASE);
  const noble = fastest(comparison.browser, MSM_CASE, ['noble']);
  const rows = [
    { name: `fourfold, ${ours?.implementation}`, style: STYLES.wasm, timing: ours, strong: true },
    { name: 'noble', style: STYLES.rival, timing: noble },
  ].map((row) => ({ ...row, ratio: formatRatio(timesAsLong(row.timing, ours)) }));
  return (
    <Section title="A multi-scalar multiplication">
      <p>
        Provers spend most of their time on sums of many multiples of points. This one has {POINTS} points of
        BLS12-381’s G1 and random scalars, as a KZG commitment to an Ethereum blob does. It is{' '}
        <a href="./manual/pairing-groups.html">
          <code>multiScalarVartime</code>
        </a>{' '}
        against noble’s <code>pippenger</code>, each in one thread, with its points loaded beforehand.
      </p>
      {ours ? (
        <Figure
          name="msm"
          title={withMark(`${POINTS} points on BLS12-381`, markOf(comparison.browser))}
          about="with ratios to the first row"
          draw={(width) => <Bars rows={rows} width={width} scale={scaleFor([ours, noble])} />}
        />
      ) : (
        <p class="card note">These figures do not include it. “Run in this browser” times it.</p>
      )}
    </Section>
  );
}
