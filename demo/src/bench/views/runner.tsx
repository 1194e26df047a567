// Starting a run, following it, and saying how it ended.

import { useEffect } from 'preact/hooks';
import { type Task, useTask } from '../../state/task.js';
import { Button, Checkbox } from '../../ui/controls.js';
import { Verdict } from '../../ui/layout.js';
import { TaskProgress } from '../../ui/task-progress.js';
import { type Comparison, THIS_MACHINE } from '../comparison.js';
import type { RunRequest, Snapshot } from '../run/race.js';
import { Chips } from './chips.js';

export type Run = Task<RunRequest, Snapshot>;

const LENGTHS = { quick: 'Quick', careful: 'Careful' };
const SECONDS = { quick: 2, careful: 6 };

/** Only the server of `npm run demo` has the endpoint. */
const CAN_RUN_NATIVE = import.meta.env.DEV;

interface Settings {
  length: keyof typeof LENGTHS;
  withNative: boolean;
}

export const DEFAULT_SETTINGS: Settings = { length: 'quick', withNative: CAN_RUN_NATIVE };

const createWorker = () => new Worker(new URL('../run/worker.ts', import.meta.url), { type: 'module' });
const beside = (file: string) => new URL(file, location.href).href;

/** A run whose figures go to `show`. Those on show stay until it has some of its own. */
export function useRun(show: (sides: Partial<Comparison>) => void): Run {
  const run = useTask<RunRequest, Snapshot>(createWorker);
  useEffect(() => {
    const { browser, native } = run.value ?? {};
    if (!browser?.results.length) return;
    const here = { source: 'Measured here', machine: THIS_MACHINE };
    show({ browser: { record: browser, ...here }, ...(native && { native: { record: native, ...here } }) });
  }, [run.value]);
  return run;
}

function Outcome({ run: { status, problem, value } }: { run: Run }) {
  const skipped = Object.entries(value?.skipped ?? {});
  return (
    <div class="outcome stack">
      {(status === 'idle' || status === 'running') && (
        <p class="hint">It takes under a minute. Keep this tab in front, and the machine idle.</p>
      )}
      {status === 'failed' && <Verdict ok={false}>The run stopped: {problem}</Verdict>}
      {status === 'cancelled' && (
        <p class="note" role="status">
          Cancelled
          {value?.browser.results.length ? '. The figures so far are kept.' : ' before the first figure.'}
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

export function RunButton({ run, settings }: { run: Run; settings: Settings }) {
  const start = () =>
    run.start({
      seconds: SECONDS[settings.length],
      moduleUrl: beside('bench.wasm'),
      nativeUrl: settings.withNative ? beside('measure-native') : undefined,
    });
  return (
    <div class="runner stack">
      {run.status === 'running' ? (
        <TaskProgress fraction={run.value?.fraction ?? 0} onCancel={run.cancel}>
          {run.value?.activity ?? 'Loading the entrants'}
        </TaskProgress>
      ) : (
        <Button kind="primary" icon="play" onClick={start}>
          Run in this browser
        </Button>
      )}
      <Outcome run={run} />
    </div>
  );
}

export function SettingsFields({
  settings,
  onChange,
}: {
  settings: Settings;
  onChange(settings: Settings): void;
}) {
  return (
    <>
      <Chips
        label="Length"
        choices={LENGTHS}
        value={settings.length}
        onChange={(length) => onChange({ ...settings, length })}
      />
      {CAN_RUN_NATIVE && (
        <Checkbox
          label="Time native code here too"
          checked={settings.withNative}
          onChange={(withNative) => onChange({ ...settings, withNative })}
        />
      )}
    </>
  );
}
