// Blocks of code, and copying them.

import { useRef } from 'preact/hooks';
import '../styles/code.css';
import { Button } from './controls.js';
import { useCopy } from './copy.js';

/** Copies the block of code that it is in. Where the page may not write to the clipboard, it selects the code. */
export function CopyButton() {
  const host = useRef<HTMLSpanElement>(null);
  const { isCopied, copy } = useCopy();
  async function copyCode() {
    const code = host.current?.closest('.code')?.querySelector('code') as Element;
    if (!(await copy(code.textContent))) getSelection()?.selectAllChildren(code);
  }
  return (
    <span class="copy" ref={host}>
      <Button
        kind="quiet"
        icon={isCopied ? 'check' : 'copy'}
        label={isCopied ? 'Copied' : 'Copy'}
        onClick={copyCode}
      />
    </span>
  );
}

/** `html` is highlighted when the site is built, and never comes from a visitor. */
export function Code({ html, text }: { html?: string; text?: string }) {
  return (
    <div class="code">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <pre tabIndex={0}>
        {html ? <code dangerouslySetInnerHTML={{ __html: html }} /> : <code>{text}</code>}
      </pre>
      <CopyButton />
    </div>
  );
}
