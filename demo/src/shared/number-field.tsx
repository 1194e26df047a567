// Fields for numbers, which say how they read their text.

import { parseInteger } from 'fourfold/lab';
import { type Binding, Button, TextField, type TextFieldProps } from '../ui/controls.js';
import { MOST_CHARACTERS, type Splitter } from './lists.js';
import { bitLength, brief, plural, randomScalar } from './numbers.js';

/** A number's text without what the lab ignores in it. */
const bare = (text: string) => text.replace(/[\s_\\"'`“”‘’]|\*?-\s*$/g, '');

/** Whether digits alone look like whole bytes of hex, or letters that were refused could be hex. */
function mayBeHex(text: string): boolean {
  const digits = bare(text);
  if (!/^\d+$/.test(digits)) return /^[\da-f:]{1,512}$/i.test(digits) && readingOf(text) === undefined;
  const isGrouped = /^\s*(\d{8}\s+)+\d{8}\s*$|^\s*(\d\d\s+)+\d\d\s*$/.test(text);
  return digits.length >= 16 && (digits.length % 16 === 0 || digits.startsWith('0') || isGrouped);
}

function integerIn(text: string): bigint | undefined {
  try {
    return parseInteger(text);
  } catch {
    return undefined;
  }
}

/** Such as "hex: 11579…39935, 256 bits". Refused text has no reading. */
function readingOf(text: string): string | undefined {
  const value = integerIn(text);
  if (value === undefined) return undefined;
  const isDecimal = /^-?\d+n?$/i.test(bare(text));
  const form = isDecimal ? 'decimal' : /^-?(0x)?[\da-f:]+n?$/i.test(bare(text)) ? 'hex' : 'an expression';
  return `${form}: ${brief(value)}, ${plural(bitLength(value), 'bit')}`;
}

function Reading({ parts, onChange }: { parts: string[] } & Pick<Binding, 'onChange'>) {
  const readings = parts.map(readingOf);
  const isPlain = parts.every((part) => /^\s*-?\d{0,15}\s*$/.test(part));
  const asHex = parts.map((part) => (mayBeHex(part) ? `0x${bare(part).replaceAll(':', '')}` : part.trim()));
  return (
    <>
      {!isPlain && !readings.includes(undefined) && <p class="reading">Read as {readings.join('; ')}.</p>}
      {parts.some(mayBeHex) && (
        <Button kind="chip" onClick={() => onChange(asHex.join(', '))}>
          Read it as hex
        </Button>
      )}
    </>
  );
}

/** A field for one number, or with `split` for a list. */
export function NumberField({ split, note, ...props }: TextFieldProps & { split?: Splitter }) {
  const parts = split && props.value.length <= MOST_CHARACTERS ? split(props.value) : [props.value];
  return (
    <TextField
      {...props}
      isOneLine
      note={
        <>
          <Reading parts={parts} onChange={props.onChange} /> {note}
        </>
      }
    />
  );
}

/** `order` is that of the scalar's group. A button fills the field at random, from `least` to below `limit`. */
export function ScalarField({
  order,
  least,
  limit = order,
  ...props
}: TextFieldProps & { order?: bigint; least?: bigint; limit?: bigint }) {
  // Random bytes are often too many for the group.
  const value = integerIn(props.value);
  const note =
    order && value && (value >= order || value < 0n) ? (
      <Button kind="chip" onClick={() => props.onChange(String(((value % order) + order) % order))}>
        Take it modulo n
      </Button>
    ) : undefined;
  return (
    <div class="scalar-field">
      <NumberField {...props} note={note} hint="Decimal, hex, or a sum like 2^7 - 1." />
      <Button
        kind="quiet"
        icon="shuffle"
        label={`Random ${props.name}`}
        disabled={limit === undefined}
        onClick={() => limit && props.onChange(String(randomScalar(limit, least)))}
      >
        Random
      </Button>
    </div>
  );
}
