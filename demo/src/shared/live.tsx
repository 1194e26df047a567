// Figures that follow their fields, and say so when they cannot.

import './live.css';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Derived, InputError } from '../state/derived.js';
import { Button } from '../ui/controls.js';
import { Provenance } from '../ui/provenance.js';

function Notice({ fault: { field, message }, isEmpty }: { fault: InputError; isEmpty: boolean }) {
  const focus = () => document.querySelector<HTMLElement>(`[name="${field.name}"]`)?.focus();
  return (
    <div class="stale-notice">
      <div>
        <p>
          <b>{isEmpty ? 'Nothing to show.' : 'Out of date.'}</b> {field.label}: {message}
        </p>
        <Button onClick={focus}>Fix “{field.label}”</Button>
      </div>
    </div>
  );
}

interface LiveProps<Value> {
  of: Derived<Value>;
  style?: string;
  /** Draws the value. It must draw no field, since a stale drawing is inert and the field could not be corrected. */
  children(value: Value): ComponentChildren;
}

/**
 * Draws a derived value. While one of its fields is refused, the last drawing keeps its room, faded and out of reach.
 * The value's `about` goes on every figure that is saved.
 */
export function Live<Value extends object>({ of, style = '', children, ...attributes }: LiveProps<Value>) {
  const { fault, latest } = of;
  const isStale = fault !== undefined;
  const about = latest && 'about' in latest ? String(latest.about) : '';
  const provenance = useMemo(() => ({ isStale, about }), [isStale, about]);
  return (
    <div class={`live ${style} ${latest ? (isStale ? 'stale' : '') : 'undrawn'}`} {...attributes}>
      {fault && <Notice fault={fault} isEmpty={!latest} />}
      <div class="live-content" inert={isStale}>
        <Provenance.Provider value={provenance}>{latest && children(latest)}</Provenance.Provider>
      </div>
    </div>
  );
}
