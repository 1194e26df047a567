import { useEffect, useState } from 'preact/hooks';

const CONFIRMATION_MILLISECONDS = 1500;

/** `copy` writes to the clipboard, and resolves to whether the browser let it. `isCopied` is true for a moment after. */
export function useCopy() {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), CONFIRMATION_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  async function copy(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      return true;
    } catch {
      return false;
    }
  }
  return { isCopied, copy };
}
