import type { Signal } from '@preact/signals';
import { Button, Group } from '../../ui/controls.js';

interface ChipsProps<Key extends string> {
  label: string;
  choices: Record<Key, string>;
  chosen: Signal<Key>;
}

/** A choice among a few options, with a button for each. */
export function Chips<Key extends string>({ label, choices, chosen }: ChipsProps<Key>) {
  return (
    <Group label={label}>
      {(Object.keys(choices) as Key[]).map((key) => (
        <Button
          key={key}
          kind="chip"
          pressed={key === chosen.value}
          onClick={() => {
            chosen.value = key;
          }}
        >
          {choices[key]}
        </Button>
      ))}
    </Group>
  );
}
