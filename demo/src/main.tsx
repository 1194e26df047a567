// The front page, and the visualizer: its views, each loaded on first use, and the tabs between them.

import type { ComponentType } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { FRONT_PLACES, FrontPage } from './front/page.js';
import { Loaded } from './shared/loaded.js';
import { type Tab, tabLink } from './state/carried.js';
import { useArrival } from './state/cursor.js';
import { linkTo, view } from './state/route.js';
import { Icon } from './ui/icon.js';
import { Intro } from './ui/layout.js';
import { mount, Site } from './ui/site.js';

interface View extends Tab {
  title: string;
  load(): Promise<{ View: ComponentType }>;
}

const VIEWS: View[] = [
  {
    name: 'endomorphism',
    title: 'Endomorphism',
    takes: { needsMaps: true },
    load: () => import('./views/endomorphism/view.js'),
  },
  {
    name: 'decomposition',
    title: 'Decomposition',
    takes: { k: true, needsMaps: true },
    load: () => import('./views/decomposition/view.js'),
  },
  {
    name: 'multiplication',
    title: 'Multiplication',
    takes: { k: true },
    load: () => import('./views/multiplication/view.js'),
  },
  { name: 'double-bases', title: 'Double bases', load: () => import('./views/double-bases/view.js') },
  { name: 'chains', title: 'Differential chains', load: () => import('./views/chains/view.js') },
  { name: 'keys', title: 'Keys', load: () => import('./views/keys/view.js') },
  {
    name: 'your-curve',
    title: 'Your curve',
    // A curve that was typed or pasted stays. One that was picked by its id gives way to a later pick.
    takes: { keepsOwn: (texts) => Object.keys(texts).length > 0 && !/^[\w-]+$/.test(texts.json ?? '') },
    load: () => import('./views/your-curve/view.js'),
  },
];

function Tabs({ current }: { current?: View }) {
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    // Sideways only: the page may be about to scroll to a step.
    const tab = bar.current?.querySelector<HTMLElement>('[aria-current]');
    if (tab) bar.current?.scrollTo(tab.offsetLeft + (tab.offsetWidth - innerWidth) / 2, 0);
  }, [current]);
  return (
    <nav class="page tabs" aria-label="Views" ref={bar}>
      {VIEWS.map((tab, index) => (
        <a
          key={tab.name}
          {...(tab === current
            ? { href: linkTo(tab.name), onClick: (event: Event) => event.preventDefault() }
            : tabLink(tab))}
          aria-current={tab === current ? 'page' : undefined}
        >
          <span>{index + 1}</span>
          {tab.title}
        </a>
      ))}
    </nav>
  );
}

/** The link to the next view. It is drawn after the open view, so it also scrolls that into place. */
function Onward({ next }: { next?: View }) {
  useArrival();
  if (!next) return null;
  return (
    <p class="next-view">
      <a class="button primary" {...tabLink(next)}>
        Next: {next.title}
        <Icon name="forward" />
      </a>
    </p>
  );
}

function Visualizer() {
  const current = VIEWS.find(({ name }) => name === view.value);
  useEffect(() => {
    document.title = `${current?.title ?? 'No such view'} · fourfold`;
  }, [current]);
  return (
    <Site page="Visualizer" visualizer={tabLink(VIEWS[0])} tabs={<Tabs current={current} />}>
      {current ? (
        <Loaded key={current.name} load={current.load}>
          <Onward next={VIEWS[VIEWS.indexOf(current) + 1]} />
        </Loaded>
      ) : (
        <Intro title="There is no such view">
          The link names “{view.value.slice(0, 40)}”. Pick a view above.
        </Intro>
      )}
    </Site>
  );
}

function Index() {
  if (!FRONT_PLACES.includes(view.value)) return <Visualizer />;
  return (
    <Site visualizer={tabLink(VIEWS[0])}>
      <FrontPage />
    </Site>
  );
}

mount(<Index />);
