// Which figures are shown: the recording's, a file's or a run's. They stay until the visitor replaces them.

import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import recording from '../../../bench-native/recorded.json?raw';
import { type Task, useTask } from '../state/task.js';
import { type Comparison, firstOfEach, markOf, type Side, type Sides } from './comparison.js';
import { parseFile, type RunRequest, type Snapshot } from './records.js';
import { MEASURED_HERE, ownFigures, shownFigures } from './stored.js';

export type Run = Task<RunRequest, Snapshot>;

const RECORDED = firstOfEach(
  parseFile(recording).records.map((record) => ({
    record: { ...record, recorded: true },
    source: '',
    machine: 'the recording',
  })),
) as Comparison;

/** The figures that a run has so far. */
function sidesOfRun({ value, status }: Run): Sides | undefined {
  if (!value?.browser.results.length) return undefined;
  const records = [value.browser, value.native].flatMap((record) => record ?? []);
  const mark = status === 'done' ? {} : { partial: true };
  return firstOfEach(records.map((record) => ({ record: { ...record, ...mark }, ...MEASURED_HERE })));
}

const isSame = (one: Side, other: Side) =>
  one === other ||
  (one.source === other.source &&
    JSON.stringify(one.record.results) === JSON.stringify(other.record.results));

function useWarningBeforeLeaving(isWanted: boolean) {
  useEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    if (isWanted) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isWanted]);
}

const createWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function useFigures() {
  const task = useTask<RunRequest, Snapshot>(createWorker);
  const [own, setOwn] = useState(ownFigures.read);
  const [isStored, setStored] = useState(true);
  /** What is shown while no run goes on. */
  const [settled, setSettled] = useState<Comparison>(() => ({ ...RECORDED, ...own, ...shownFigures.read() }));
  /** Other figures have come since the run ended, so its outcome no longer describes the page. */
  const [isOutdated, setOutdated] = useState(false);
  const isRunning = task.status === 'running';
  useWarningBeforeLeaving(isRunning || !isStored);

  function settle(sides: Sides) {
    setSettled((shown) => {
      shownFigures.write({ ...shown, ...sides });
      return { ...shown, ...sides };
    });
  }
  /** Replaces the visitor's own figures for these sides only. Another browser tab may have stored the other side. */
  function keep(sides: Sides) {
    const all = { ...own, ...ownFigures.read(), ...sides };
    setOwn(all);
    setStored(ownFigures.write(all));
  }

  useLayoutEffect(() => {
    const sides = sidesOfRun(task);
    if (isRunning || isOutdated || !sides) return;
    if (task.status === 'done') {
      keep(sides);
      settle(sides);
    } else if (markOf(settled.browser)) {
      // A run that was cut short is better than the recording, but replaces no finished figures of the visitor's.
      settle(markOf(settled.native) ? sides : { browser: sides.browser });
    }
  }, [task.status]);

  function show(sides: Sides) {
    if (isRunning && sides.browser) task.cancel();
    setOutdated(!isRunning || sides.browser !== undefined);
    settle(sides);
  }
  /** A file with native figures alone is what `npm run bench:native` wrote on the visitor's machine. */
  function showFile(sides: Sides) {
    if (sides.native && !sides.browser && !markOf(sides.native)) keep(sides);
    show(sides);
  }
  function start(request: RunRequest) {
    setOutdated(false);
    task.start(request);
  }
  /** A function that shows these sides, or undefined if they are shown already. */
  const wayBack = (sides: Sides) =>
    Object.entries(sides).some(([name, side]) => !isSame(settled[name as keyof Comparison], side))
      ? () => show(sides)
      : undefined;

  const run: Run = isOutdated ? { start, cancel: task.cancel, status: 'idle' } : { ...task, start };
  return {
    sides: { ...settled, ...(isRunning && sidesOfRun(task)) },
    run,
    showFile,
    showRecorded: wayBack(RECORDED),
    showOwn: wayBack(own),
  };
}
