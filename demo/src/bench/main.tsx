// The benchmark page: native code against WebAssembly.

import { kept } from '../state/storage.js';
import { Button, Checkbox } from '../ui/controls.js';
import { Intro, Workbench } from '../ui/layout.js';
import { Provenance } from '../ui/provenance.js';
import { mount, Site } from '../ui/site.js';
import './bench.css';
import { onOneMachine, type Side } from './comparison.js';
import { useFigures } from './figures.js';
import { Answers, Sources, sourcesInWords } from './views/answers.js';
import { Curves } from './views/curves.js';
import { Exports, FileDrop } from './views/files.js';
import { Method } from './views/method.js';
import { Msm } from './views/msm.js';
import { Backends, Libraries } from './views/protocols.js';
import { RunButton, SettingsFields } from './views/runner.js';
import { Claims } from './views/speed-ups.js';
import { Workers } from './views/workers.js';

/** The machines of two sides that the visitor says are one. */
const vouchedFor = kept<Side['machine'][]>('bench-one-machine', []);

function Benchmark() {
  const { sides, run, showFile, showRecorded, showOwn } = useFigures();
  const { browser, native } = sides;
  const machines = [browser.machine, native.machine];
  const canVouch = !onOneMachine(sides) && !browser.record.recorded && !native.record.recorded;
  const isVouched = canVouch && machines.every((machine) => vouchedFor.value.includes(machine));
  const comparison = isVouched ? { browser, native: { ...native, machine: browser.machine } } : sides;

  const controls = (
    <>
      <SettingsFields />
      <FileDrop sides={sides} onRead={showFile} />
      {canVouch && (
        <Checkbox
          label="Both come from one machine"
          checked={isVouched}
          onChange={(checked) => {
            vouchedFor.value = checked ? machines : [];
          }}
        />
      )}
      <Exports comparison={comparison} />
      {showOwn && (
        <Button kind="quiet" icon="back" onClick={showOwn}>
          Back to your own figures
        </Button>
      )}
      {showRecorded && (
        <Button kind="quiet" icon="back" onClick={showRecorded}>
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
        lead={<RunButton run={run} shown={browser} />}
        controls={controls}
      >
        <Provenance.Provider value={{ isStale: false, about: sourcesInWords(comparison) }}>
          <Backends comparison={comparison} />
          <Claims comparison={comparison} />
          <Libraries comparison={comparison} />
          <Msm comparison={comparison} />
          <Curves comparison={comparison} />
          <Workers side={browser} />
        </Provenance.Provider>
        <Method comparison={comparison} />
      </Workbench>
    </Site>
  );
}

mount(<Benchmark />);
