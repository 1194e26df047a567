// Describes values as JSON, in enough detail that any difference that a caller could see is a difference here.

import { types } from 'node:util';
import { hex, P } from './inputs.js';

function invert(value) {
  let [a, b, x, y] = [value, P, 1n, 0n];
  while (b !== 0n) [a, b, x, y] = [b, a % b, y, x - (a / b) * y];
  return (x + P) % P;
}

/** Projective coordinates, scaled so that the last one that is not zero is 1. */
function scaled(coordinates) {
  if (!coordinates.every((value) => typeof value === 'bigint' && value >= 0n && value < P))
    return coordinates;
  const factor = invert(coordinates.findLast((value) => value !== 0n) ?? 1n);
  return coordinates.map((value) => (value * factor) % P);
}

/** @param landmarks Objects that are described by their identity as well as by their content. */
export function describe(value, landmarks = []) {
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null) return `${typeof value} ${String(value)}`;
  const kind = `${value.constructor?.name} ${landmarks.indexOf(value)}`;
  if (types.isUint8Array(value)) return `${kind} ${hex(value)}`;
  if (value instanceof Error) return `${kind} ${Object.getOwnPropertyNames(value).sort()}: ${value.message}`;

  const members = { ...value };
  const names = ['X Y Z', 'px py pz'].map((list) => list.split(' ')).find(([first]) => first in members);
  const coordinates = names && scaled(names.map((name) => members[name]));
  for (const [index, name] of names?.entries() ?? []) members[name] = coordinates[index];
  const described = Object.entries(members).map(([name, member]) => [name, describe(member, landmarks)]);
  return [kind, Object.isFrozen(value), Object.fromEntries(described)];
}

/** The members that can be reached from a module, with their attributes. */
export function surface(value, depth = 4, seen = new Set()) {
  if (Object(value) !== value) return typeof value;
  if (depth === 0 || seen.has(value) || ArrayBuffer.isView(value)) return typeof value;
  seen.add(value);
  const members = Reflect.ownKeys(value).map((key) => {
    const { value: member, get, set, ...attributes } = Object.getOwnPropertyDescriptor(value, key);
    const content = key === 'name' || key === 'length' ? String(member) : surface(member, depth - 1, seen);
    return [String(key), Object.values(attributes).join(), get ? 'getter' : content];
  });
  return [Object.isExtensible(value), members];
}
