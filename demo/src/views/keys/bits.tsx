// Bytes as a grid of bits, any one of which can be flipped.

import { Drawing, pointerIn } from '../../shared/drawing.js';
import { range } from '../../shared/numbers.js';

/** Bits are counted from the top of the first byte, in the order in which hex is read. */
const maskOf = (bit: number) => 0x80 >> (bit % 8);

export function withBitFlipped(bytes: Uint8Array, bit: number): Uint8Array {
  return bytes.map((byte, index) => (index === bit >> 3 ? byte ^ maskOf(bit) : byte));
}

const BYTE_GAP = 9;

interface BitsProps {
  bytes: Uint8Array;
  flipped?: number;
  onFlip(bit: number): void;
  width: number;
}

export function Bits({ bytes, flipped, onFlip, width }: BitsProps) {
  const bytesInRow = width < 560 ? 4 : 8;
  const bytePitch = (width + BYTE_GAP - 4) / bytesInRow;
  const cell = (bytePitch - BYTE_GAP) / 8;
  const corner = (bit: number) => [
    2 + ((bit >> 3) % bytesInRow) * bytePitch + (bit % 8) * cell,
    2 + Math.floor(bit / 8 / bytesInRow) * (cell + 3),
  ];
  const squares = (bits: number[]) =>
    bits.map((bit) => `M${corner(bit).join(' ')}h${cell - 1.5}v${cell - 1.5}h${1.5 - cell}z`).join('');
  const all = range(8 * bytes.length);
  const isSet = (bit: number) => (bytes[bit >> 3] & maskOf(bit)) !== 0;

  function flip(event: MouseEvent) {
    const [x, y] = pointerIn(event).map((pixels) => Math.max(0, pixels - 2));
    const byte = Math.floor(y / (cell + 3)) * bytesInRow + Math.floor(x / bytePitch);
    if (byte < bytes.length) onFlip(8 * byte + Math.min(7, Math.floor((x % bytePitch) / cell)));
  }
  const label = `${all.length} bits, with ${flipped === undefined ? 'none' : `number ${flipped}`} flipped.`;
  return (
    <Drawing
      width={width}
      height={Math.ceil(bytes.length / bytesInRow) * (cell + 3) + 2}
      label={label}
      class="pickable"
      onClick={flip}
    >
      <path class="tile" d={squares(all)} />
      <path class="solid muted" d={squares(all.filter(isSet))} />
      {flipped !== undefined && (
        <>
          <path class="glow" d={squares([flipped])} />
          <path class={isSet(flipped) ? 'solid ink' : 'hollow ink thin'} d={squares([flipped])} />
        </>
      )}
    </Drawing>
  );
}
