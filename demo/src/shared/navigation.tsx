// Links that take a scalar to the other views.

import { decompose } from 'fourfold/lab';
import { MOST_PUBLIC_BITS } from '../state/address.js';
import { type Params, privateLink, view } from '../state/route.js';
import { Icon } from '../ui/icon.js';
import type { ChosenCurve } from './curves.js';
import { abs, bitLength } from './numbers.js';

/** The chain for each number of scalars. */
const CHAIN_KINDS = ['ladder', 'bernstein', 'uniform3', 'uniform4'];

interface FollowProps {
  curve: ChosenCurve;
  k: bigint;
  lattice?: string;
}

/** Takes `k` to each other view that has something to say about it. */
export function Follow({ curve, k, lattice = curve.defaultLattice ?? undefined }: FollowProps) {
  const scalars = lattice ? decompose(curve.handle, k, { lattice }).scalars : [k];
  const here = { curve: curve.text, k: String(k) };
  // The sub-scalars reveal k, however short each of them is.
  const omitted = bitLength(k) > MOST_PUBLIC_BITS ? ['k', 'scalars'] : [];
  const method = lattice ? `glv${scalars.length}-wnaf` : 'wnaf';
  const rightOptions = lattice ? String(new URLSearchParams({ lattice })) : '';
  const links: [string, string, Params | false][] = [
    ['decomposition', 'Split it', lattice !== undefined && { ...here, lattice }],
    ['multiplication', 'Multiply by it', { ...here, left: 'double-and-add', right: method, rightOptions }],
    ['double-bases', 'Write it in two bases', k > 0n && { k: here.k }],
    [
      'chains',
      'Build its chain',
      k > 0n && { kind: CHAIN_KINDS[scalars.length - 1], scalars: scalars.map(abs).join(', ') },
    ],
  ];
  return (
    <nav class="row" aria-label="Follow this scalar">
      <span class="note">Follow this scalar:</span>
      {links.map(
        ([name, text, values]) =>
          values &&
          name !== view.value && (
            <a key={name} class="button" {...privateLink(name, values, omitted)}>
              {text}
              <Icon name="forward" />
            </a>
          ),
      )}
    </nav>
  );
}
