// Base64 for secrets. `atob` and `btoa` look each character up in a table, and so show it to the cache.

import { failure } from '../runtime/errors.js';

/** Each run of the alphabet: its first character, its first value and its length. */
type Run = readonly [character: number, value: number, length: number];
const run = (character: string, value: number, length = 1): Run => [character.charCodeAt(0), value, length];

const COMMON = [run('A', 0, 26), run('a', 26, 26), run('0', 52, 10)];
const STANDARD = [...COMMON, run('+', 62), run('/', 63)];
const URL_SAFE = [...COMMON, run('-', 62), run('_', 63)];
const EITHER = [...STANDARD, ...URL_SAFE];

/** All ones if `offset` is from 0 to `length` - 1, else zero. */
const within = (offset: number, length: number) => (~offset & (offset - length)) >> 31;

function encode(bytes: Uint8Array, alphabet: Run[]): string {
  const codes = Uint8Array.from({ length: Math.ceil((8 * bytes.length) / 6) }, (_, index) => {
    const [at, shift] = [(6 * index) >> 3, (6 * index) & 7];
    const sextet = (((bytes[at] << 8) | (bytes.at(at + 1) ?? 0)) >> (10 - shift)) & 63;
    return alphabet.reduce(
      (code, [character, value, length]) =>
        code | (within(sextet - value, length) & (character + sextet - value)),
      0,
    );
  });
  const text = String.fromCharCode(...codes);
  codes.fill(0);
  return text;
}

export const toBase64Url = (bytes: Uint8Array): string => encode(bytes, URL_SAFE);

export const toBase64 = (bytes: Uint8Array): string =>
  encode(bytes, STANDARD).padEnd(4 * Math.ceil(bytes.length / 3), '=');

/** Decodes base64 in either alphabet, padded or not, with any white space. */
export function fromBase64(text: string, name: string): Uint8Array {
  const digits = text.replace(/\s/g, '').replace(/==?$/, '');
  const bytes = new Uint8Array((6 * digits.length) >> 3);
  let [window, invalid] = [0, 0];
  for (let index = 0; index < digits.length; index++) {
    const code = digits.charCodeAt(index);
    let [sextet, found] = [0, 0];
    for (const [character, value, length] of EITHER) {
      const mask = within(code - character, length);
      sextet |= mask & (value + code - character);
      found |= mask;
    }
    invalid |= ~found;
    window = ((window << 6) | sextet) & 0xffff;
    // Three characters of every four complete a byte.
    const bits = 6 * (index + 1);
    if (index % 4 !== 0) bytes[(bits >> 3) - 1] = window >> (bits & 7);
  }
  if (invalid !== 0 || digits.length % 4 === 1) throw failure('INVALID_KEY', `${name} is not base64`);
  return bytes;
}
