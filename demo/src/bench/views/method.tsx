import { Facts, Section } from '../../ui/layout.js';
import type { Comparison } from '../comparison.js';

export function Method({ comparison: { browser, native } }: { comparison: Comparison }) {
  const { runtime, commit, machine } = native.record;
  return (
    <Section title="How it is measured">
      <Facts
        entries={[
          [
            'Checked first',
            'Each implementation’s results are checked before it is timed. A wrong one ends the run.',
          ],
          [
            'In turns',
            'After a warm-up, the implementations of a stage take turns, a few milliseconds each, on 256 distinct inputs.',
          ],
          [
            'Spread',
            `A time is the median of the rounds. ± and the whiskers are half the interquartile range. A dash stands for what was not measured.`,
          ],
          browser.record.timerMicroseconds !== undefined && [
            'Timer',
            `The browser’s clock moved in steps of ${browser.record.timerMicroseconds} µs. A coarser clock makes the turns longer.`,
          ],
          [
            'Native build',
            [runtime, machine.architecture, `commit ${commit ?? 'unknown'}`].filter(Boolean).join(', '),
          ],
        ]}
      />
    </Section>
  );
}
