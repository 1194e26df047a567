// The tarball, and how to install and use it.

import described from 'site:package';
import { Code } from '../ui/code.js';
import { Icon } from '../ui/icon.js';
import { Fold, Section } from '../ui/layout.js';

const { tarball, exampleFile, snippets } = described;

export function Install() {
  return (
    <Section id="install" title="Install it">
      <p>
        It is not on npm, so download the tarball, move it into your project’s folder, and install it there.
        It needs Node 20 or later, or a browser with WebAssembly SIMD.
      </p>
      <div class="stack install-file">
        <p class="row">
          <a class="button primary" href={`./${tarball.path}`} download={tarball.file}>
            <Icon name="download" />
            {tarball.file}
          </a>
          <span class="note">{Math.round(tarball.bytes / 1000).toLocaleString('en')}&nbsp;kB</span>
        </p>
        <Code html={snippets.install} />
        <Fold summary="Its SHA-256">
          <Code text={`${tarball.sha256}  ${tarball.file}`} />
        </Fold>
      </div>
      <div class="columns install">
        <div class="stack">
          <h3>Use it in new code</h3>
          <p>
            Save this as <code data-example-file>{exampleFile}</code>, and run it.
          </p>
          <Code html={snippets.example} />
          <Code html={snippets.run} />
        </div>
        <div class="stack">
          <h3>Speed up viem, ethers and others, with no change of code</h3>
          <p>In Node, start your application with one more option:</p>
          <Code html={snippets.register} />
          <p>
            With a bundler, add the plugin. This is <code>vite.config.js</code>; the manual has{' '}
            <a href="./manual/stand-ins.html">Rollup, webpack, esbuild and Bun, and the limits</a>.
          </p>
          <Code html={snippets.plugin} />
        </div>
      </div>
    </Section>
  );
}
