// Reading a visitor's file, dropped anywhere on the page or chosen, and exporting.

import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, Group } from '../../ui/controls.js';
import { download } from '../../ui/download.js';
import { type Comparison, firstOfEach, type Side, type Sides, sidesOf } from '../comparison.js';
import { toCsv, toJson } from '../export.js';
import { NATIVE_COMMAND, readFile } from '../records.js';

/** Whether files are being dragged over the page. It hands over those that are dropped. */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // The browser would otherwise leave the page for the file.
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [onDrop]);
  return isOver;
}

export function FileDrop({ sides, onRead }: { sides: Comparison; onRead(sides: Sides): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  /** The runtimes of the last file. `npm run bench` writes a record for each. */
  const [runtimes, setRuntimes] = useState<Side[]>([]);
  // A refusal is forgotten once other figures come.
  useEffect(() => setProblem(undefined), [sides.browser.machine, sides.native.machine]);

  async function read(files: File[]) {
    if (files.length !== 1) return setProblem(`Drop one file at a time, not ${files.length}.`);
    const [file] = files;
    try {
      const all = sidesOf(await readFile(file), `From ${file.name}`);
      setRuntimes(all.filter(({ record }) => record.target === 'wasm'));
      onRead(firstOfEach(all));
    } catch (error) {
      setProblem(`Cannot use ${file.name}: ${(error as Error).message}.`);
    }
  }
  function readChosen(chooser: HTMLInputElement) {
    if (chooser.files?.length) read([...chooser.files]);
    // The same file may be chosen again once it is corrected.
    chooser.value = '';
  }

  const isOver = useDrop(read);
  return (
    <div class="drop-zone" data-over={String(isOver)}>
      <Button onClick={() => input.current?.click()}>Open a JSON file</Button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => readChosen(event.currentTarget)}
      />
      <p class="hint">
        Or drop it on the page: an export from here, or your own native figures from{' '}
        <code>{NATIVE_COMMAND}</code>
      </p>
      {runtimes.length > 1 && (
        <Group label="Runtimes in the file">
          {runtimes.map((side, index) => (
            <Button
              key={index}
              kind="chip"
              pressed={side === sides.browser}
              onClick={() => onRead({ browser: side })}
            >
              {side.record.runtime}
            </Button>
          ))}
        </Group>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

export function Exports({ comparison }: { comparison: Comparison }) {
  return (
    <Group label="Export">
      <Button
        icon="download"
        label="Export JSON"
        onClick={() => download('fourfold-bench.json', 'application/json', toJson(comparison))}
      >
        JSON
      </Button>
      <Button
        icon="download"
        label="Export CSV"
        onClick={() => download('fourfold-bench.csv', 'text/csv', toCsv(comparison))}
      >
        CSV
      </Button>
    </Group>
  );
}
