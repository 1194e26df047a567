// Where each kind of reader goes from here.

import { tabLink } from '../state/carried.js';
import { Icon } from '../ui/icon.js';
import { Section } from '../ui/layout.js';

const manual = (page: string) => ({ href: `./manual/${page}.html` });

/** A view opens as the visitor left it, so the links are made anew for each drawing. */
const ways = () => [
  {
    reader: 'For a student',
    offer: 'Follow one scalar from the lattice to the last addition, on curves small enough to draw.',
    links: {
      'Start with an endomorphism': tabLink({ name: 'endomorphism' }),
      'Compute it yourself in the lab': manual('lab'),
      'Find each paper’s algorithms': manual('papers'),
    },
  },
  {
    reader: 'For an application developer',
    offer: 'Synchronous calls with noble’s verbs, bytes in and bytes out, in any runtime or bundler.',
    links: {
      'Look up the API': manual('api'),
      'Speed up an existing application': manual('stand-ins'),
      'Read what is promised for secrets': manual('security'),
    },
  },
  {
    reader: 'For an implementer',
    offer: 'The constants, bounds and worst cases that GLV code needs, and what each method costs.',
    links: {
      'Derive them for your curve': tabLink({ name: 'your-curve' }),
      'Set WebAssembly against native code': { href: './bench.html' },
      'See how the core is built': manual('architecture'),
    },
  },
];

export function Ways() {
  return (
    <Section id="ways" title="Three ways in">
      <div class="columns narrow">
        {ways().map(({ reader, offer, links }) => (
          <div key={reader} class="card way">
            <h3>{reader}</h3>
            <p class="muted">{offer}</p>
            <ul>
              {Object.entries(links).map(([text, link]) => (
                <li key={text}>
                  <a {...link}>
                    {text}
                    <Icon name="forward" />
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Section>
  );
}
