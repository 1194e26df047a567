import type { DigitTerm, Term } from 'fourfold/lab';

/** A longer sum is cut in the middle. */
const MOST_TERMS_WRITTEN = 8;

/** Whether any term is a multiple of a power, and not the power itself. */
export const hasDigits = (terms: DigitTerm[]) => terms.some(({ digit }) => digit !== 1);

export function termTex({ sign, digit = 1, b, t }: Term & { digit?: number }): string {
  return `${sign < 0 ? '-' : ''}${digit === 1 ? '' : `${digit} \\cdot `}2^{${b}}3^{${t}}`;
}

export function writtenOut(terms: Term[]): string[] {
  const all = terms.map(termTex);
  return all.length > MOST_TERMS_WRITTEN ? [...all.slice(0, 3), '\\cdots', ...all.slice(-2)] : all;
}
