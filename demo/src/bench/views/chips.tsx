import { Button, Group } from '../../ui/controls.js';

interface ChipsProps<Key extends string> {
  label: string;
  choices: Record<Key, string>;
  value: Key;
  onChange(value: NoInfer<Key>): void;
}

/** One choice out of a few, all in sight. */
export function Chips<Key extends string>({ label, choices, value, onChange }: ChipsProps<Key>) {
  return (
    <Group label={label}>
      {(Object.keys(choices) as Key[]).map((key) => (
        <Button key={key} kind="chip" pressed={key === value} onClick={() => onChange(key)}>
          {choices[key]}
        </Button>
      ))}
    </Group>
  );
}
