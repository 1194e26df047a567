// What of a form goes into the address. A typed scalar may be someone's key, and the address ends up in the browser's
// history and in its sync, so a scalar goes there only once it is committed, and only if it is too short for a key.

import { effect } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { typingIn } from '../ui/controls.js';
import type { Field, Form } from './form.js';
import { arrival, isPublished, linkTo, OMITTED, type Params, setAddress, view } from './route.js';

export const MOST_PUBLIC_BITS = 64;

// Back can replace a field's text while the field keeps the focus.
arrival.subscribe(() => {
  typingIn.value = undefined;
});

/** Whether a field holds a valid scalar that is too long for the address. */
export function isWithheld(field: Field<unknown>): boolean {
  const isPublic = field.text === field.example || isPublished(field.name, field.text);
  return !isPublic && field.scalarBits > MOST_PUBLIC_BITS;
}

/** The parameters of a view that are not fields, such as a player's step. */
function positionsOf(form: Form): Params {
  const names = [OMITTED, ...form.fields.map(({ name }) => name)];
  return Object.fromEntries(
    Object.entries(form.params.value).filter(([name, text]) => text && !names.includes(name)),
  );
}

/** A link to the view with the text of every field, long scalars and the visitor's settings included. */
export function fullLink(form: Form): string {
  const texts = form.fields
    .filter(({ text, example, place, ownText }) => (place === 'address' ? text || example : ownText))
    .map(({ name, text }) => [name, text]);
  return new URL(linkTo(form.view, { ...Object.fromEntries(texts), ...positionsOf(form) }), location.href)
    .href;
}

/**
 * Keeps the address up to date. It names every field, so that a link keeps its meaning if an example changes. A field
 * that is refused, or a scalar that is still being typed, keeps the text that it last had there.
 */
export function useAddress(form: Form) {
  useEffect(() => {
    /** Each field's last text in the address, or undefined if it was withheld. */
    const written = new Map<string, string | undefined>();
    function textOf(field: Field<unknown>) {
      const { name, text, example } = field;
      // A field with a fault has no value, even where the fault is another field's, so its length is not known.
      const isValid = !field.fault && form.problemOf(name) === undefined;
      if (isValid && !(field.isScalar && typingIn.value === name))
        written.set(name, isWithheld(field) ? undefined : text);
      else if (text === example || isPublished(name, text)) return text;
      return form.isMissing(name) ? undefined : written.get(name);
    }
    return effect(() => {
      if (view.value !== form.view) return;
      const texts: Params = {};
      const omitted: string[] = [];
      for (const field of form.fields.filter(({ place }) => place === 'address')) {
        const text = textOf(field);
        if (text === undefined) omitted.push(field.name);
        else if (text || field.example) texts[field.name] = text;
      }
      if (omitted.length > 0) texts[OMITTED] = omitted.join();
      if (form.isUsed) setAddress({ ...texts, ...positionsOf(form) });
    });
  }, []);
}
