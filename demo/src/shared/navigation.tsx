// Links within the visualizer: a view's examples, and the same scalar in other views.

import { decompose } from 'fourfold/lab';
import { linkTo, type Params, view } from '../state/route.js';
import { Group } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import type { ChosenCurve } from './curves.js';
import { abs, bitLength } from './numbers.js';

interface ExamplesProps {
  /** The view's worked example, which the others change. */
  base: Params;
  examples: Record<string, Params>;
  texts: Params;
}

export function Examples({ base, examples, texts }: ExamplesProps) {
  return (
    <Group label="Examples">
      {Object.entries(examples).map(([name, changes]) => {
        const values = { ...base, ...changes };
        const isShown = Object.keys(base).every((field) => texts[field] === values[field]);
        return (
          <a key={name} class="button chip" href={linkTo(view.value, changes)} aria-current={isShown}>
            {name}
          </a>
        );
      })}
    </Group>
  );
}

/** The chain for each number of scalars. */
const CHAIN_KINDS = ['ladder', 'bernstein', 'uniform3', 'uniform4'];

/** Triplings for each bit of a scalar, about as in Méloni and Hasan's tables. */
const TRIPLING_SHARE = 0.14;

interface FollowProps {
  curve: ChosenCurve;
  k: bigint;
  lattice?: string;
}

/** Takes `k` to each other view that has something to say about it. */
export function Follow({ curve, k, lattice = curve.defaultLattice ?? undefined }: FollowProps) {
  const scalars = lattice ? decompose(curve.handle, k, { lattice }).scalars : [k];
  const here = { curve: curve.text, k: String(k) };
  const method = lattice ? `glv${scalars.length}-wnaf` : 'wnaf';
  const links: [string, string, Params | undefined][] = [
    ['decomposition', 'Split it', lattice ? { ...here, lattice } : undefined],
    ['multiplication', 'Multiply by it', { ...here, left: 'double-and-add', right: method }],
    [
      'double-bases',
      'Write it in two bases',
      k > 0n ? { k: here.k, bMax: '', tMax: String(Math.ceil(bitLength(k) * TRIPLING_SHARE)) } : undefined,
    ],
    [
      'chains',
      'Build its chain',
      { kind: CHAIN_KINDS[scalars.length - 1], scalars: scalars.map(abs).join(', ') },
    ],
  ];
  return (
    <nav class="row" aria-label="Follow this scalar">
      <span class="note">Follow this scalar:</span>
      {links.map(
        ([name, text, values]) =>
          values &&
          name !== view.value && (
            <a key={name} class="button" href={linkTo(name, values)}>
              {text}
              <Icon name="forward" />
            </a>
          ),
      )}
    </nav>
  );
}
