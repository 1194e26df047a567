// What one step of a multiplication computes, as an equation. Many methods keep several points at once, so a step
// always names its operands.

import type { Step } from 'fourfold/lab';
import { mapLabel } from '../../shared/curves.js';
import { colourOf } from '../../shared/drawing.js';
import { abs, brief } from '../../shared/numbers.js';
import type { Run } from './run.js';

/** Writes `phi*psi(P)` as ψϕP. */
const baseName = (name: string) => mapLabel(name).replace(/[()]/g, '');

interface CombinationProps {
  run: Run;
  /** The coefficient of each of the run's bases. */
  of: bigint[];
  /** Puts a sum or a negative multiple in brackets, as it needs beside an operator. */
  isOperand?: boolean;
}

/** A point as a sum of the run's bases, each in its colour. It changes on every step, so it is plain text. */
export function Combination({ run, of, isOperand }: CombinationProps) {
  const terms = of.flatMap((factor, index) => (factor === 0n ? [] : [{ factor, index }]));
  if (terms.length === 0) return <span class="combination">O</span>;
  const hasBrackets = isOperand && (terms.length > 1 || terms[0].factor < 0n);
  return (
    <span class="combination">
      {hasBrackets && '('}
      {terms.map(({ factor, index }, place) => (
        <span key={index}>
          {place > 0 ? (factor < 0n ? ' − ' : ' + ') : factor < 0n && '−'}
          <span class={run.bases.length > 1 ? colourOf(index) : undefined}>
            {abs(factor) !== 1n && brief(abs(factor), 9)}
            {baseName(run.bases[index])}
          </span>
        </span>
      ))}
      {hasBrackets && ')'}
    </span>
  );
}

const VERBS: Record<Step['operation'], string> = {
  load: 'Start from',
  negate: 'Negate',
  double: 'Double',
  triple: 'Triple',
  add: 'Add',
  subtract: 'Subtract',
  'differential-add': 'Add by x alone',
  endomorphism: 'Apply a map',
  precompute: 'Make an odd multiple',
  normalize: 'Return to affine coordinates',
};

const PHASES: Record<Step['phase'], string> = {
  setup: 'Set-up',
  table: 'Table',
  loop: 'Loop',
  correction: 'Correction',
  result: 'Result',
};

/** Whether a step's result is the sum of its first two operands. From x alone, it may be their difference instead. */
const isSum = ({ operands: [first, second], coefficients }: Step) =>
  coefficients.every((value, index) => value === first[index] + second[index]);

/** The factor by which a step multiplies its one operand. */
function factorOf({ operands: [operand], coefficients }: Step): bigint {
  const index = operand.findIndex((value) => value !== 0n);
  return index < 0 ? 1n : coefficients[index] / operand[index];
}

/** The left side of a step's equation, as operands and the symbols between them, with the sign that ends it. */
function leftSide(step: Step): (string | bigint[])[] {
  const [first, second] = step.operands;
  switch (step.operation) {
    case 'negate':
      return ['−', first, ' = '];
    case 'double':
      return ['2 · ', first, ' = '];
    case 'triple':
      return ['3 · ', first, ' = '];
    case 'precompute':
      return [`${factorOf(step)} · `, first, ' = '];
    case 'add':
      return [first, ' + ', second, ' = '];
    case 'subtract':
      return [first, ' − ', second, ' = '];
    case 'differential-add':
      return [first, isSum(step) ? ' + ' : ' − ', second, ' = '];
    case 'endomorphism':
      return first ? [first, ' ↦ '] : [];
    default:
      return [];
  }
}

export function StepCaption({ run, step }: { run: Run; step: Step }) {
  const known = step.operands.at(2);
  return (
    <p class="caption">
      <b>{PHASES[step.phase]}.</b> {VERBS[step.operation]}
      {known && (
        <>
          , knowing the x of <Combination run={run} of={known} />
        </>
      )}
      {step.discarded && ', and drop the result'}:{' '}
      <span class="step-equation">
        {leftSide(step).map((part, index) =>
          typeof part === 'string' ? (
            <span key={index} class="combination">
              {part}
            </span>
          ) : (
            <Combination key={index} run={run} of={part} isOperand />
          ),
        )}
        <Combination run={run} of={step.coefficients} />
      </span>
    </p>
  );
}
