// What every page has: bundled fonts and styles, the header with its theme switch, and the footer.

import { type ComponentChildren, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import 'katex/dist/katex.min.css';
import '../styles/tokens.css';
import '../styles/page.css';
import '../styles/controls.css';
import '../styles/figures.css';
import type { Link } from '../state/route.js';
import { writeStored } from '../state/storage.js';
import { Button } from './controls.js';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function ThemeSwitch() {
  const root = document.documentElement;
  const themeInForce = () => root.dataset.theme ?? (systemIsDark.matches ? 'dark' : 'light');
  const [theme, setTheme] = useState(themeInForce);
  useEffect(() => {
    const follow = () => setTheme(themeInForce());
    systemIsDark.addEventListener('change', follow);
    return () => systemIsDark.removeEventListener('change', follow);
  }, []);
  const other = theme === 'dark' ? 'light' : 'dark';
  function toggle() {
    root.dataset.theme = other;
    // public/theme.js reads this before the page is drawn.
    writeStored('localStorage', 'theme', other);
    setTheme(other);
  }
  return (
    <Button
      kind="quiet"
      icon={other === 'dark' ? 'moon' : 'sun'}
      label={`Use the ${other} theme`}
      onClick={toggle}
    />
  );
}

interface HeaderProps {
  /** The name of this page. */
  page?: string;
  /** A second row of the header. */
  tabs?: ComponentChildren;
  /** On index.html, a link to the visualizer that stays within the page, and so keeps what was typed. */
  visualizer?: Link;
  /** The relative path from this page to the top of the site. */
  root?: string;
}

export function Header({ page, tabs, visualizer, root = './' }: HeaderProps) {
  const index = visualizer ? '' : `${root}index.html`;
  const pages = {
    Visualizer: visualizer ?? { href: `${index}#/endomorphism` },
    Benchmark: { href: `${root}bench.html` },
    Manual: { href: `${root}manual/index.html` },
  };
  return (
    <header class="site-header">
      <div class="page masthead">
        <a class="brand" href={`${index}#/`}>
          <img src={`${root}icon.svg`} width="20" height="20" alt="" />
          fourfold
        </a>
        <nav class="pages" aria-label="Pages">
          {Object.entries(pages).map(([name, link]) => (
            <a key={name} {...link} aria-current={name === page ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </div>
      {tabs}
    </header>
  );
}

export function Site({ children, ...header }: HeaderProps & { children: ComponentChildren }) {
  return (
    <>
      <Header {...header} />
      <main class="page">{children}</main>
      <footer class="site-footer">
        <p class="page">
          fourfold: elliptic curves with fast endomorphisms. This page computes in your browser, with the
          package itself.
        </p>
      </footer>
    </>
  );
}

/** Starts a page, in the element with this id. */
export function mount(page: ComponentChildren, id = 'app') {
  render(page, document.getElementById(id) as HTMLElement);
}
