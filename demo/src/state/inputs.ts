// From the text of a view's fields to the model that it draws.

import { useComputed } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Binding } from '../ui/controls.js';
import type { Cursor } from '../ui/player.js';
import { type Params, params, saveParams, setParams, view } from './route.js';

/** An error that belongs beside a field. */
export class InputError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** An error in fields that are each readable, but do not fit together. */
export class JointError extends InputError {}

/** Runs `use` on a field's text, and lays whatever it throws at that field's door. */
export type Read<Name extends string> = <Value>(name: Name, use: (text: string) => Value) => Value;

function reader<Name extends string>(texts: Record<Name, string>): Read<Name> {
  return (name, use) => {
    try {
      return use(texts[name]);
    } catch (error) {
      throw error instanceof InputError ? error : new InputError(name, (error as Error).message);
    }
  };
}

/**
 * A message for each bad field. `compute` stops at the first, so that field is given its last valid text and the
 * rest are read again. A fault of several fields together could then be due to the stand-in, and is left out.
 */
function findProblems<Name extends string>(
  first: InputError,
  texts: Record<Name, string>,
  validTexts: Record<Name, string>,
  compute: (read: Read<Name>) => unknown,
): Map<string, string> {
  const problems = new Map([[first.field, first.message]]);
  const mended = { ...texts };
  let field = first.field as Name;
  for (;;) {
    mended[field] = validTexts[field];
    try {
      compute(reader(mended));
      return problems;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      field = error.field as Name;
      if (error instanceof JointError || mended[field] === validTexts[field]) return problems;
      problems.set(field, error.message);
    }
  }
}

export interface Inputs<Name extends string, Model> {
  /** The model of the last valid input. */
  model: Model;
  texts: Record<Name, string>;
  /** The properties for a field. `alongside` gives other fields that change with it. */
  bind(name: Name, alongside?: (value: string) => Params): Binding;
}

/** `example` is the view's worked example: the text of each field that the address leaves out. */
export function useInputs<Name extends string, Model>(
  example: Record<Name, string>,
  compute: (read: Read<Name>) => Model,
): Inputs<Name, Model> {
  // As one string, so that a change to any other parameter, such as a player's position, computes nothing.
  const key = useComputed(() =>
    JSON.stringify(Object.entries(example).map(([name, text]) => [name, params.value[name] ?? text])),
  ).value;
  const lastModel = useRef<Model | undefined>(undefined);
  const validTexts = useRef(example);
  const { texts, model, problems } = useMemo(() => {
    const texts = Object.fromEntries(JSON.parse(key)) as Record<Name, string>;
    try {
      lastModel.current = compute(reader(texts));
      validTexts.current = texts;
      return { texts, model: lastModel.current };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      lastModel.current ??= compute(reader(example));
      const problems = findProblems(error, texts, validTexts.current, compute);
      return { texts, model: lastModel.current, problems };
    }
  }, [key]);

  // A link names every field, so that it keeps its meaning if an example changes.
  useEffect(() => {
    if (problems) return;
    const owner = view.value;
    const kept = Object.entries<string>(texts).filter(([name, text]) => text || example[name as Name]);
    return params.subscribe((all) => {
      const isCurrent =
        view.peek() === owner && names(texts).every((name) => (all[name] ?? example[name]) === texts[name]);
      if (!isCurrent || Object.keys(all).length === 0) return;
      const positions = Object.entries(all).filter(([name, text]) => text && !(name in texts));
      saveParams(Object.fromEntries([...kept, ...positions]));
    });
  }, [key]);

  const bind: Inputs<Name, Model>['bind'] = (name, alongside) => ({
    name,
    value: texts[name],
    problem: problems?.get(name),
    onChange: (value) => setParams({ [name]: value, ...alongside?.(value) }),
  });
  return { model, texts, bind };
}

function names<Name extends string>(texts: Record<Name, string>): Name[] {
  return Object.keys(texts) as Name[];
}

/** A position from 0 to `last` that is kept in the address. Left out, or out of range, it is `initial`. */
export function useCursor(name: string, last: number, initial = last): Cursor {
  const text = useComputed(() => params.value[name] ?? '').value;
  const position = /^\d+$/.test(text) && Number(text) <= last ? Number(text) : initial;
  return { position, last, moveTo: (target) => setParams({ [name]: String(target) }) };
}
