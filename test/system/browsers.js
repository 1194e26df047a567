// Opens a page in a real browser, and waits for the report that app/page.js sends.

import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { serve } from '../../scripts/browser.mjs';
import { findChromium, findFirefox } from '../../scripts/setup.mjs';

/** A new profile would otherwise call on its maker's services. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
};

/** Each `open` resolves to a function that closes the browser. */
export const BROWSERS = {
  Chromium: {
    path: findChromium(),
    async open(url) {
      const browser = await chromium.launch({ executablePath: this.path });
      await (await browser.newPage()).goto(url);
      return () => browser.close();
    },
  },
  // Playwright drives only its own build of Firefox.
  Firefox: {
    path: findFirefox(),
    async open(url) {
      const profile = mkdtempSync(join(tmpdir(), 'fourfold-firefox-'));
      const lines = Object.entries(FIREFOX_PREFERENCES).map(
        ([key, value]) => `user_pref("${key}", ${value});\n`,
      );
      writeFileSync(join(profile, 'user.js'), lines.join(''));
      const firefox = spawn(this.path, ['--headless', '--no-remote', '--profile', profile, url], {
        stdio: 'ignore',
      });
      const exited = once(firefox, 'exit');
      return async () => {
        firefox.kill();
        await exited;
        rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
      };
    },
  },
};

/** Serves a classic script in a page with this Content Security Policy, and resolves to its report. */
export async function reportFrom(browser, script, policy) {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const { server, origin } = await serve({
    '/index.html': `<!doctype html>${meta}<script src="/page.js"></script>`,
    '/page.js': script,
  });
  const requests = on(server, 'request', { signal: AbortSignal.timeout(110_000) });
  const close = await browser.open(`${origin}/index.html`);
  try {
    for await (const [{ url }] of requests) {
      if (url.startsWith('/report?')) return JSON.parse(decodeURIComponent(url.slice('/report?'.length)));
    }
  } finally {
    await close();
    server.close();
  }
}
