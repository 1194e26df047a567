// Splitting a pasted list of numbers into the texts of its numbers. The lab parses each of those.

import { parseInteger } from 'fourfold/lab';

/** Cuts a text into the texts of numbers. */
export type Splitter = (text: string) => string[];

/** The imaginary part of an element of Fp2, as `Full` shows it. */
const IMAGINARY_PART = /\+(\s*(?:0x)?[\da-f]+)\s*i/gi;

/** `bc` wraps a long number with a backslash at the end of each line. */
const WRAPPED_LINE = /\\[ \t]*\r?\n/g;

/** A whole number, as opposed to an operator or a part of an expression. */
const LITERAL = /^\(*["']?[-−]?(0x)?[\da-f_]+n?["']?\)*$/i;

/** Sixteen numbers of 2,048 bits fit in this length several times over. */
export const MOST_CHARACTERS = 32_768;

const count = (text: string, symbol: string) => text.split(symbol).length - 1;

/** Removes the brackets of a list or a tuple from the text of one number, and leaves those of an expression. */
function unbracketed(part: string): string {
  const text = part.replace(/[[\]{}]/g, '').trim();
  const unclosed = count(text, '(') - count(text, ')');
  const brackets = unclosed > 0 ? `^(\\(\\s*){${unclosed}}` : `(\\s*\\)){${-unclosed}}$`;
  return text.replace(new RegExp(brackets), '');
}

/** The numbers that white space separates, or the whole text if it is an expression or one number in groups of hex. */
function words(text: string): string[] {
  const [first, ...rest] = unbracketed(text).split(/\s+/);
  const isHexInGroups = /0x/i.test(first) && rest.every((word) => /^[\da-f]{2,}["')]*$/i.test(word));
  const isList = [first, ...rest].every((word) => LITERAL.test(word)) && !isHexInGroups;
  return isList ? [first, ...rest].map(unbracketed) : [unbracketed(text)];
}

/** Splits at commas. `re + im i` counts as two numbers, and white space may group the digits of one. */
export const byCommas: Splitter = (text) => text.replace(IMAGINARY_PART, ',$1').split(',').map(unbracketed);

/** No point and no chain has more numbers than this. */
const MOST_COORDINATES = 4;

/** Splits at commas, or if there are none, at the spaces between up to four numbers: "1 2" is never twelve. */
export const byCommasOrSpaces: Splitter = (text) => {
  const parts = byCommas(text.replace(WRAPPED_LINE, ''));
  const spaced = parts.length === 1 ? words(parts[0]) : parts;
  return spaced.length <= MOST_COORDINATES ? spaced : parts;
};

/** Whether words are the digits of one number in groups, such as `65 521` or `3086D221 A7D46BCD`. */
function isGrouped([first, ...rest]: string[]): boolean {
  const size = rest[0]?.length;
  const fits = (word: string) => word.length === size && /^[\da-f]+$/i.test(word);
  return [3, 4, 8].includes(size) && rest.every(fits) && first.replace(/^[-−]/, '').length <= size;
}

/** Splits a vector or a matrix as Python, Sage, GP or a spreadsheet prints it, or as people type it. */
export const asTable: Splitter = (text) => {
  const hasCommas = text.includes(',');
  return text
    .replace(WRAPPED_LINE, '')
    .split(/[,;\t\r\n]|(?<=[\])])\s*(?=[[(])/)
    .flatMap((cell) => {
      const parts = words(cell);
      const isRow = !hasCommas && (/[[(]/.test(cell) || !isGrouped(parts));
      return isRow ? parts : [unbracketed(cell)];
    })
    .filter((part) => part !== '');
};

/** Parses a list of up to `most` integers. */
export function parseList(text: string, most: number, split: Splitter): bigint[] {
  if (text.length > MOST_CHARACTERS) throw new Error(`a list can have at most ${MOST_CHARACTERS} characters`);
  const parts = split(text);
  if (parts.length > most) throw new Error(`type at most ${most} numbers, with commas between them`);
  return parts.map((part) => parseInteger(part));
}
