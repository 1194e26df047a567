// Positions within a view: a player's step, and the place to which the page scrolls.

import { useComputed } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Cursor } from '../ui/player.js';
import { arrival, params, setParams, view } from './route.js';

/** A position from 0 to `last` that is kept in the address. Left out, or out of range, it is `initial`. */
export function useCursor(name: string, last: number, initial = last): Cursor {
  const text = useComputed(() => params.value[name] ?? '').value;
  const position = /^\d+$/.test(text) && Number(text) <= last ? Number(text) : initial;
  return { name, position, last, moveTo: (target) => setParams({ [name]: String(target) }) };
}

/** The section of the last position that the address names. Its control bears the name as `data-cursor`. */
function linkedSection(): Element | null | undefined {
  const controls = [...document.querySelectorAll<HTMLElement>('[data-cursor]')];
  return Object.entries(params.peek())
    .flatMap(([name, text]) => controls.filter(({ dataset }) => text && dataset.cursor === name))
    .at(-1)
    ?.closest('.section');
}

/** The first page leaves the focus where the browser put it. */
let hasShownAPage = false;

/** Scrolls a drawn view to where the visitor left it, or to the part that a link names, or else to its top. */
export function useArrival() {
  const present = arrival.value;
  const isNew = useRef(true);
  function arrive() {
    const section = document.getElementById(view.peek()) ?? linkedSection();
    if (present.scroll !== undefined) scrollTo(0, present.scroll);
    else if (section) section.scrollIntoView();
    else if (isNew.current) scrollTo(0, 0);
    if (isNew.current && hasShownAPage) document.querySelector('h1')?.focus({ preventScroll: true });
    isNew.current = false;
    hasShownAPage = true;
  }
  useEffect(() => {
    // A figure is drawn only once its width is known, so the page has its full height by the next frame.
    const frame = requestAnimationFrame(arrive);
    return () => cancelAnimationFrame(frame);
  }, [present]);
}
