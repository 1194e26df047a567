// Reading and showing integers.

import { type Coordinate, type Point, parseInteger } from 'fourfold/lab';
import { kept } from '../state/storage.js';
import { Checkbox } from '../ui/controls.js';

export const abs = (value: bigint) => (value < 0n ? -value : value);

/** The length without the sign; zero has none. */
export const bitLength = (value: bigint) => (value === 0n ? 0 : abs(value).toString(2).length);

/** The Euclidean length, as a power of two. */
export const logLength = (vector: readonly bigint[]) => Math.log2(Math.hypot(...vector.map(Number)));

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function parseSmall(text: string, low: number, high: number): number {
  const value = parseInteger(text);
  if (value < low || value > high) throw new Error(`this must be from ${low} to ${high}`);
  return Number(value);
}

/** An empty field leaves the choice to the package. */
export function optional<Value>(parse: (text: string) => Value) {
  return (text: string) => (text.trim() === '' ? undefined : parse(text));
}

export function oneOf<Value extends string>(choices: readonly Value[]) {
  return (text: string): Value => {
    const choice = choices.find((candidate) => candidate.toLowerCase() === text.trim().toLowerCase());
    if (choice === undefined) throw new Error(`choose one of ${choices.join(', ')}`);
    return choice;
  };
}

/** A random number from `least` to `limit` - 1, for demonstrations. */
export function randomScalar(limit: bigint, least = 1n): bigint {
  const words = crypto.getRandomValues(new BigUint64Array(Math.ceil(bitLength(limit) / 64) + 1));
  return least + (words.reduce((value, word) => (value << 64n) | word) % (limit - least));
}

/** A number below `limit`, as long as `limit` allows, with no pattern in its digits and the same on every visit. */
export function sampleScalar(limit: bigint): bigint {
  return limit - 1n - (7n ** 400n % (limit / 4n + 1n));
}

const inHex = kept('hex', false);

export function HexSwitch() {
  return (
    <Checkbox
      label="Show full values in hex"
      checked={inHex.value}
      onChange={(checked) => {
        inHex.value = checked;
      }}
    />
  );
}

/** With a true minus sign, and the middle of a long number left out. */
export function brief(value: bigint | number, most = 12): string {
  const digits = String(abs(BigInt(value)));
  const half = Math.floor((most - 1) / 2);
  const text = digits.length > most ? `${digits.slice(0, half)}…${digits.slice(-half)}` : digits;
  return value < 0 ? `−${text}` : text;
}

export const briefTex = (value: bigint | number, most?: number) =>
  brief(value, most).replace('−', '-').replace('…', '{\\ldots}');

export const briefVector = (vector: readonly (bigint | number)[], most?: number) =>
  `(${vector.map((value) => brief(value, most)).join(', ')})`;

/** A shortened integer; the whole of it shows on hover. */
export function Brief({ value, most, style = '' }: { value: bigint; most?: number; style?: string }) {
  return (
    <span class={`number ${style}`} title={String(value)}>
      {brief(value, most)}
    </span>
  );
}

function fullText(value: bigint) {
  return inHex.value ? value.toString(16).replace(/^-?/, '$&0x') : String(value);
}

/** Every digit of an integer or of a field element, ready to copy. */
export function Full({ value, style = '' }: { value: Coordinate; style?: string }) {
  const text = typeof value === 'bigint' ? fullText(value) : `${fullText(value[0])} + ${fullText(value[1])}i`;
  return <span class={`number ${style}`}>{text}</span>;
}

export function FullPoint({ point }: { point: { x: Coordinate; y?: Coordinate } | null }) {
  if (point === null) return <span class="number">the identity</span>;
  return (
    <span class="number">
      (<Full value={point.x} />, {point.y === undefined ? 'y not computed' : <Full value={point.y} />})
    </span>
  );
}

/** The numbers of a coordinate or a point, with commas between them, as a field takes them. */
export const pointText = (point: Point) => (point ? [point.x, point.y].flat().join(', ') : '');
