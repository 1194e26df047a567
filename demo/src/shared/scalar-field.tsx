import type { ComponentChildren } from 'preact';
import { type Binding, Button, TextField } from '../ui/controls.js';
import { randomScalar } from './numbers.js';

interface ScalarFieldProps extends Binding {
  label: ComponentChildren;
  placeholder?: string;
  /** A random value is below this. */
  limit: bigint;
}

/** A number field with a button that fills it at random. */
export function ScalarField(props: ScalarFieldProps) {
  return (
    <div class="scalar-field">
      <TextField {...props} hint="Decimal, 0x hex, or a sum like 2^7 - 1." />
      <Button
        kind="quiet"
        icon="shuffle"
        label={`Random ${props.name}`}
        onClick={() => props.onChange(String(randomScalar(props.limit)))}
      >
        Random
      </Button>
    </div>
  );
}
