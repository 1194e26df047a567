// Keys, ECDH and signatures: our back ends against native code, and against other libraries.

import { kept } from '../../state/storage.js';
import { Figure, Legend } from '../../ui/figure.js';
import { Section } from '../../ui/layout.js';
import {
  BACKENDS,
  NATIVE_BUILDS,
  OPERATIONS,
  type Operation,
  protocolCase,
  RIVALS,
  type Rivals,
  TUNED_CURVES,
} from '../catalogue.js';
import {
  bestNative,
  bestShipped,
  bestWasm,
  type Comparison,
  fastest,
  marksOf,
  onOneMachine,
  rowMark,
  timesAsLong,
} from '../comparison.js';
import { formatRatio, withMark } from '../format.js';
import { LIMB64_ON_WIDE, type Figure as Result } from '../records.js';
import { Bars, type Row, STYLES, scaleFor } from './bars.js';
import { Chips } from './chips.js';

/** noble computes with big integers, and would shrink every other bar to a stub. */
const OFF_SCALE = 'noble';

/** Makes rows whose ratios are to `reference`, a figure of that side. */
function rowMaker(comparison: Comparison, referenceSide: keyof Comparison, reference?: Result) {
  return (side: keyof Comparison, name: string, style: string, timing?: Result): Row => ({
    name,
    style,
    timing,
    mark: rowMark(comparison, side),
    ratio: formatRatio(timesAsLong(timing, reference), side === referenceSide || onOneMachine(comparison)),
  });
}

/** The labels of the builds that need wide arithmetic. Few browsers have it, so their rows appear only with a time. */
const WIDE_ROWS: Record<string, string> = { wide: 'wide', [LIMB64_ON_WIDE]: 'limb64, wide' };

function backendRows(comparison: Comparison, which: string): Row[] {
  const row = rowMaker(comparison, 'native', bestNative(comparison, which));
  const best = bestWasm(comparison, which)?.implementation;
  return [
    ...NATIVE_BUILDS.map((build) =>
      row('native', `native, ${build}`, STYLES.native, fastest(comparison.native, which, [build])),
    ),
    ...[...BACKENDS, LIMB64_ON_WIDE].flatMap((backend) => {
      const timing = fastest(comparison.browser, which, [backend]);
      if (!timing && backend in WIDE_ROWS) return [];
      return {
        ...row('browser', WIDE_ROWS[backend] ?? backend, STYLES.wasm, timing),
        strong: backend === best,
      };
    }),
  ];
}

/** Says what the 128-bit product is worth, from two builds of one source, or else that these figures cannot tell. */
function PriceOfTheProduct({ comparison, operation }: { comparison: Comparison; operation: Operation }) {
  const [emulated, real] = ['limb64', LIMB64_ON_WIDE].map((build) =>
    fastest(comparison.browser, protocolCase('ted127', operation), [build]),
  );
  const ratio = timesAsLong(emulated, real);
  return ratio === undefined ? (
    <p class="note">
      The wide-arithmetic proposal adds that product. A run in a browser that has it, such as Firefox 155,
      also times the <code>wide</code> back end.
    </p>
  ) : (
    <p class="caption" data-product>
      The wide-arithmetic proposal adds that product, and <code>wide</code> is the back end that is tuned for
      it. On ted127, the source of <code>limb64</code> takes <b>{formatRatio(ratio)}</b> as long without the
      product as with it.
    </p>
  );
}

function rivalRows(comparison: Comparison, curve: string, rivals: Rivals, operation: Operation): Row[] {
  const [ours, theirs] = [curve, rivals.curve].map((id) => protocolCase(id, operation));
  const best = bestShipped(comparison, ours);
  const row = rowMaker(comparison, 'browser', best);
  return [
    {
      ...row('browser', best ? `fourfold, ${best.implementation}` : 'fourfold', STYLES.wasm, best),
      strong: true,
    },
    ...rivals.inBrowser.map((name) =>
      row('browser', name, STYLES.rival, fastest(comparison.browser, theirs, [name])),
    ),
    row('native', 'fourfold, native', STYLES.native, bestNative(comparison, ours)),
    ...rivals.native
      .map((name) =>
        row(
          'native',
          `${name.replace('curve25519-', '')}, native`,
          STYLES.nativeRival,
          fastest(comparison.native, theirs, [name]),
        ),
      )
      .filter(({ timing }) => timing),
  ];
}

const backendsOperation = kept<Operation>('bench-backends', 'ecdh');
const librariesOperation = kept<Operation>('bench-libraries', 'ecdh');

export function Backends({ comparison }: { comparison: Comparison }) {
  const operation = backendsOperation.value;
  const figures = Object.entries(TUNED_CURVES).map(([curve, title]) => ({
    curve,
    title,
    rows: backendRows(comparison, protocolCase(curve, operation)),
  }));
  const scale = scaleFor(figures.flatMap(({ rows }) => rows.map(({ timing }) => timing)));
  return (
    <Section title="The price of WebAssembly">
      <p>
        Baseline WebAssembly has no 64 × 64 → 128-bit product. <code>limb64</code> is the native source as it
        stands, and has to emulate one. <code>simd</code> and <code>fma</code> use narrower limbs instead:
        integers, and pairs of doubles. On secp256k1 and FourQ, <code>limb64</code> is built for this page
        only, and the package does not ship it.
      </p>
      <PriceOfTheProduct comparison={comparison} operation={operation} />
      <Chips label="Operation" choices={OPERATIONS} chosen={backendsOperation} />
      <div class="columns narrow">
        {figures.map(({ curve, title, rows }) => (
          <Figure
            key={curve}
            name={`backends-${curve}`}
            title={withMark(title, marksOf(comparison, 'browser', 'native'))}
            about={`${OPERATIONS[operation]}, with ratios to the best native time`}
            draw={(width) => <Bars rows={rows} width={width} scale={scale} />}
          />
        ))}
      </div>
      <div class="key">
        <Legend
          keys={[
            ['box', STYLES.native, 'native'],
            ['box', STYLES.wasm, 'WebAssembly'],
          ]}
        />
        <p class="note">Shorter is faster. A ratio is to the best native time.</p>
      </div>
    </Section>
  );
}

export function Libraries({ comparison }: { comparison: Comparison }) {
  const operation = librariesOperation.value;
  return (
    <Section title="Beside other libraries">
      <p>
        Each is called as an application would call it. WebCrypto is the browser’s own native code behind a
        promise, and its time includes the wait.
      </p>
      <Chips label="Operation to compare" choices={OPERATIONS} chosen={librariesOperation} />
      <div class="columns">
        {Object.entries(RIVALS).map(([curve, rivals]) => {
          const rows = rivalRows(comparison, curve, rivals, operation);
          const scale = scaleFor(rows.filter(({ name }) => name !== OFF_SCALE).map(({ timing }) => timing));
          return (
            <Figure
              key={curve}
              name={`libraries-${curve}`}
              title={withMark(rivals.title, marksOf(comparison, 'browser', 'native'))}
              about={`${OPERATIONS[operation]}, with ratios to the first row`}
              draw={(width) => <Bars rows={rows} width={width} scale={scale} />}
            />
          );
        })}
      </div>
      <div class="key">
        <Legend
          keys={[
            ['box', STYLES.wasm, 'fourfold in the browser'],
            ['box', STYLES.rival, 'others in the browser'],
            ['box', STYLES.native, 'fourfold, native'],
            ['box', STYLES.nativeRival, 'others, native'],
          ]}
        />
        <p class="note">A ratio is to the first row. A broken bar runs off the scale.</p>
      </div>
    </Section>
  );
}
