// The benchmark page: native code against WebAssembly.

import { useState } from 'preact/hooks';
import { Button, Checkbox } from '../ui/controls.js';
import { Intro, Workbench } from '../ui/layout.js';
import { mount, Site } from '../ui/site.js';
import './bench.css';
import { type Comparison, onOneMachine, sidesOf } from './comparison.js';
import recorded from './recorded.json?raw';
import { parseRecord } from './records.js';
import { Answers, Sources } from './views/answers.js';
import { Curves } from './views/curves.js';
import { Exports, FileDrop } from './views/files.js';
import { Method } from './views/method.js';
import { Backends, Libraries } from './views/protocols.js';
import { DEFAULT_SETTINGS, RunButton, SettingsFields, useRun } from './views/runner.js';
import { Claims } from './views/speed-ups.js';
import { Workers } from './views/workers.js';

const RECORDED = sidesOf(parseRecord(recorded), 'Recorded') as Comparison;

function Benchmark() {
  const [sides, setSides] = useState(RECORDED);
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  /** The visitor says that the native file comes from the machine that ran the browser. */
  const [vouched, setVouched] = useState(false);
  const run = useRun((measured) => {
    // A run that follows another on this machine keeps the visitor's word; one that replaces a file does not.
    if (measured.browser?.machine !== sides.browser.machine) setVouched(false);
    setSides((shown) => ({ ...shown, ...measured }));
  });

  function replace(others: Partial<Comparison>) {
    if (run.status === 'running' && others.browser) run.cancel();
    setVouched(false);
    setSides((shown) => ({ ...shown, ...others }));
  }

  const isRecorded = (side: keyof Comparison) => sides[side] === RECORDED[side];
  const canVouch = !onOneMachine(sides) && !isRecorded('browser') && !isRecorded('native');
  const comparison =
    canVouch && vouched ? { ...sides, native: { ...sides.native, machine: sides.browser.machine } } : sides;

  const controls = (
    <>
      <SettingsFields settings={settings} onChange={setSettings} />
      <FileDrop onRead={replace} />
      {canVouch && <Checkbox label="Both come from one machine" checked={vouched} onChange={setVouched} />}
      <Exports comparison={comparison} />
      {!(isRecorded('browser') && isRecorded('native')) && (
        <Button kind="quiet" icon="back" onClick={() => replace(RECORDED)}>
          Back to the recorded figures
        </Button>
      )}
    </>
  );
  return (
    <Site page="Benchmark">
      <Intro title="What does WebAssembly cost?">
        One Rust core, compiled for the processor and for the browser. Race the two, and see whether the
        papers’ speed-ups make it across.
      </Intro>
      <section class="summary" aria-label="Summary">
        <Answers comparison={comparison} />
        <Sources comparison={comparison} />
      </section>
      <Workbench
        switchLabel="Settings, files and export"
        lead={<RunButton run={run} settings={settings} />}
        controls={controls}
      >
        <Backends comparison={comparison} />
        <Claims comparison={comparison} />
        <Libraries comparison={comparison} />
        <Curves comparison={comparison} />
        <Workers record={comparison.browser.record} />
        <Method comparison={comparison} />
      </Workbench>
    </Site>
  );
}

mount(<Benchmark />);
