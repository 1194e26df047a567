// The vocabulary in which a library's source is edited.
//
// An edit adds no line break, so stack traces and source maps keep their line numbers. Names that the added code
// introduces begin with two underscores.

/** Changes a file's text. It throws if the code that it expects is not there. */
export type Edit = (source: string) => string;

export interface LibraryFile {
  /** Whether loading this file adds the copy to `standIns()`. Its added code may call `__attach(__copy, context)`. */
  isEntry?: boolean;
  /** The changes. A file with none is listed because the fast paths bypass its code, which must be as published. */
  edits: Edit[];
}

export interface Library {
  /** The value of `replaces` in `standIns()`. */
  label(version: string): string;
  /** Every path within the package that `files` can name, in any release. */
  paths: string[];
  /** The files of one release, by their path within the package. */
  files(version: string): Record<string, LibraryFile>;
}

/** Whether `version` is `oldest` or later. */
export function isAtLeast(version: string, oldest: string): boolean {
  const sortable = (text: string) => text.replace(/\d+/g, (digits) => digits.padStart(6, '0'));
  return sortable(version) >= sortable(oldest);
}

/** Replaces the first match, or each for a global pattern. In `text`, `$&` is the match and `$1` its first group. */
export function replace(pattern: RegExp, text: string): Edit {
  return (source) => {
    if (source.search(pattern) < 0) throw new Error(`the source has no ${pattern}`);
    return source.replace(pattern, text);
  };
}

export const after = (pattern: RegExp, code: string): Edit => replace(pattern, `$& ${code}`);

export const before = (pattern: RegExp, code: string): Edit => replace(pattern, `${code} $&`);

/** Adds a statement at the end of the file. */
export const append =
  (code: string): Edit =>
  (source) =>
    `${source}\n${code}\n`;

/** A statement that returns the result of a fast path, unless that declined the call. The result must be truthy. */
export const returning = (call: string): string =>
  `{ const __result = ${call}; if (__result) return __result; }`;

/** A longer form of `returning`, for a result that may be false or null. */
export const returningAny = (call: string): string =>
  `{ const __result = ${call}; if (__result !== undefined) return __result; }`;
