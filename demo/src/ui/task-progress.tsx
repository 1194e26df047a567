import type { ComponentChildren } from 'preact';
import { Button } from './controls.js';

interface TaskProgressProps {
  /** From 0 to 1; left out where the end is not known. */
  fraction?: number;
  onCancel(): void;
  children: ComponentChildren;
}

/** A bar, a line on how far the work is, and a way to stop it. */
export function TaskProgress({ fraction, onCancel, children }: TaskProgressProps) {
  return (
    <div class="task">
      <span class="note">{children}</span>
      {fraction === undefined ? (
        <progress aria-label="Progress" />
      ) : (
        <progress aria-label="Progress" value={fraction} />
      )}
      <Button icon="cross" onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}
