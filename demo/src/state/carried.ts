// The curve and the scalar that go with the visitor from tab to tab.

import { isPublished, type Link, type Params, paramsOf, privateLink } from './route.js';
import { kept } from './storage.js';

export interface Carried {
  curve: string;
  hasMaps: boolean;
  k?: string;
}

/** The curve and the scalar that the visitor chose last. It is undefined while they have chosen neither. */
export const carried = kept<Carried | undefined>('carried', undefined);

export interface Tab {
  name: string;
  /** What the view takes over. It always takes the curve, unless `keepsOwn` is true of the texts that it has. */
  takes?: { k?: boolean; needsMaps?: boolean; keepsOwn?(texts: Params): boolean };
}

/** A view's texts as the visitor left them, but with the curve and the scalar that they have chosen since. */
function textsFor({ name, takes }: Tab): Params {
  const left = paramsOf(name);
  if (!takes || !carried.value) return left;
  const { curve, hasMaps, k } = carried.value;
  if ((takes.needsMaps && !hasMaps) || takes.keepsOwn?.(left)) return left;
  // Texts that belong to another curve return through `Form.resume`, if they fit this one.
  return { ...(left.curve === curve ? left : { curve }), ...(takes.k && k ? { k } : {}) };
}

export function tabLink(tab: Tab): Link {
  const texts = textsFor(tab);
  const omitted = Object.keys(texts).filter((name) => name !== 'curve' && !isPublished(name, texts[name]));
  return privateLink(tab.name, texts, omitted, { leftBehind: paramsOf(tab.name) });
}
