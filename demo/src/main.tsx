// The visualizer: its views, each loaded on first use, and the tabs between them.

import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { linkTo, view } from './state/route.js';
import { Icon } from './ui/icon.js';
import { Intro } from './ui/layout.js';
import { mount, Site } from './ui/site.js';

const VIEWS = [
  { name: 'endomorphism', title: 'Endomorphism', load: () => import('./views/endomorphism/view.js') },
  { name: 'decomposition', title: 'Decomposition', load: () => import('./views/decomposition/view.js') },
  { name: 'multiplication', title: 'Multiplication', load: () => import('./views/multiplication/view.js') },
  { name: 'double-bases', title: 'Double bases', load: () => import('./views/double-bases/view.js') },
  { name: 'chains', title: 'Differential chains', load: () => import('./views/chains/view.js') },
  { name: 'keys', title: 'Keys', load: () => import('./views/keys/view.js') },
  { name: 'your-curve', title: 'Your curve', load: () => import('./views/your-curve/view.js') },
];

type View = (typeof VIEWS)[number];

function Tabs({ current }: { current?: View }) {
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    bar.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);
  return (
    <nav class="page tabs" aria-label="Views" ref={bar}>
      {VIEWS.map((tab, index) => (
        <a key={tab.name} href={linkTo(tab.name)} aria-current={tab === current ? 'page' : undefined}>
          <span>{index + 1}</span>
          {tab.title}
        </a>
      ))}
    </nav>
  );
}

/** The first view leaves the focus where the browser put it. */
let hasShownAView = false;

function LoadedView({ current }: { current: View }) {
  const [loaded, setLoaded] = useState<{ View?: ComponentType; error?: Error }>({});
  const [thrown] = useErrorBoundary();
  useEffect(() => {
    document.title = `${current.title} · fourfold`;
    const ready = import('fourfold/lab').then((lab) => lab.init());
    Promise.all([current.load(), ready]).then(
      ([{ View }]) => setLoaded({ View }),
      (error) => setLoaded({ error }),
    );
  }, []);
  useEffect(() => {
    if (!loaded.View) return;
    if (hasShownAView) {
      scrollTo(0, 0);
      document.querySelector('h1')?.focus({ preventScroll: true });
    }
    hasShownAView = true;
  }, [loaded]);

  const error = loaded.error ?? thrown;
  if (error) return <Intro title="This view could not be shown">{error.message}</Intro>;
  if (!loaded.View) return <div class="loading" role="status" aria-label="Loading" />;
  const next = VIEWS[VIEWS.indexOf(current) + 1];
  return (
    <>
      <loaded.View />
      {next && (
        <p class="next-view">
          <a class="button primary" href={linkTo(next.name)}>
            Next: {next.title}
            <Icon name="forward" />
          </a>
        </p>
      )}
    </>
  );
}

function Visualizer() {
  const current = VIEWS.find(({ name }) => name === view.value);
  return (
    <Site page="Visualizer" tabs={<Tabs current={current} />}>
      {current ? (
        <LoadedView key={current.name} current={current} />
      ) : (
        <Intro title="There is no such view">
          The link names “{view.value.slice(0, 40)}”. Pick a view above.
        </Intro>
      )}
    </Site>
  );
}

mount(<Visualizer />);
