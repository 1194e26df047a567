// Starting a run, following it, and saying how it ended.

import { kept } from '../../state/storage.js';
import { Button, Checkbox } from '../../ui/controls.js';
import { Verdict } from '../../ui/layout.js';
import { TaskProgress } from '../../ui/task-progress.js';
import type { Side } from '../comparison.js';
import type { Run } from '../figures.js';
import { Chips } from './chips.js';

const LENGTHS = { quick: 'Quick', careful: 'Careful' };
const SECONDS = { quick: 2, careful: 6 };

/** Only the server of `npm run demo` has the endpoint. */
const CAN_RUN_NATIVE = import.meta.env.DEV;

const length = kept<keyof typeof LENGTHS>('bench-length', 'quick');
const withNative = kept('bench-with-native', CAN_RUN_NATIVE);

const beside = (file: string) => new URL(file, location.href).href;

function Outcome({ run: { status, problem, value }, shown }: { run: Run; shown: Side }) {
  const isCutShort = status === 'cancelled' || status === 'failed';
  const isOnShow = !isCutShort || (shown.record.partial && Boolean(value?.browser.results.length));
  const whatIsShown = isOnShow
    ? 'Its figures so far are shown, marked as partial.'
    : 'The earlier figures stay.';
  // What a cancelled run left out says nothing about other figures.
  const skipped = Object.entries((isOnShow || status === 'failed') && value ? value.skipped : {});
  return (
    <div class="outcome stack">
      {(status === 'idle' || status === 'running') && (
        <p class="hint">It takes about a minute. Keep this tab in front, and the machine idle.</p>
      )}
      {status === 'failed' && <Verdict ok={false}>The run stopped: {problem}</Verdict>}
      {isCutShort && (
        <p class="note" role="status">
          {status === 'cancelled' && 'The run was cancelled. '}
          {whatIsShown}
        </p>
      )}
      {status === 'done' && (
        <Verdict ok={skipped.length === 0}>
          {skipped.length === 0
            ? 'Done. Every result checked was right.'
            : 'Done, but not everything ran here.'}
        </Verdict>
      )}
      {skipped.map(([name, reason]) => (
        <p key={name} class="hint">
          <b>{name}</b> is left out: {reason}
        </p>
      ))}
    </div>
  );
}

export function RunButton({ run, shown }: { run: Run; shown: Side }) {
  const start = () =>
    run.start({
      seconds: SECONDS[length.value],
      moduleUrl: beside('bench.wasm'),
      nativeUrl: withNative.value ? beside('measure-native') : undefined,
    });
  return (
    <div class="runner stack">
      {run.status === 'running' ? (
        <TaskProgress fraction={run.value?.fraction ?? 0} onCancel={run.cancel}>
          {run.value?.activity ?? 'Loading the implementations'}
        </TaskProgress>
      ) : (
        <Button kind="primary" icon="play" onClick={start}>
          Run in this browser
        </Button>
      )}
      <Outcome run={run} shown={shown} />
    </div>
  );
}

export function SettingsFields() {
  return (
    <>
      <Chips label="Length" choices={LENGTHS} chosen={length} />
      {CAN_RUN_NATIVE && (
        <Checkbox
          label="Time native code here too"
          checked={withNative.value}
          onChange={(checked) => {
            withNative.value = checked;
          }}
        />
      )}
    </>
  );
}
