// Typeset formulas. `\sub{2}{...}` sets its argument in the colour of the second sub-scalar.

import katex from 'katex';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const OPTIONS: katex.KatexOptions = {
  macros: { '\\sub': '\\htmlClass{k#1}{#2}' },
  trust: ({ command }) => command === '\\htmlClass',
  strict: false,
};

/** `source` is the page's own TeX with numbers filled in, never typed text. */
export function Formula({ source }: { source: string }) {
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => katex.render(source, host.current as HTMLElement, OPTIONS), [source]);
  return <span class="math" ref={host} />;
}

/** TeX breaks no line inside braces. A formula with a source this long may not fit on a phone. */
const LONGEST_UNBROKEN = 44;

type Value = string | number | bigint;

/** A formula: tex`\phi(P) = [${lambda}]P`. */
export function tex(strings: TemplateStringsArray, ...values: Value[]): VNode {
  return <Formula source={String.raw(strings, ...values)} />;
}

/** Sentences with formulas between dollar signs. A source line may end anywhere. */
export function prose(strings: TemplateStringsArray, ...values: Value[]): VNode {
  const parts = String.raw(strings, ...values).split('$');
  return (
    <>
      {parts.map((part, index) =>
        index % 2 === 1 ? (
          <Formula key={index} source={part.length < LONGEST_UNBROKEN ? `{${part}}` : part} />
        ) : (
          part
        ),
      )}
    </>
  );
}

/** A letter with a subscript, as plain text: unlike a formula, it can name a table's row or a button. */
export function Indexed({
  letter,
  index,
  style = '',
}: {
  letter: string;
  index: number | string;
  style?: string;
}) {
  return (
    <span class={`letters ${style}`}>
      {letter}
      <sub>{index}</sub>
    </span>
  );
}
