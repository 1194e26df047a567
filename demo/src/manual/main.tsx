// A page of the manual is HTML already. This adds the header, the search, and a way to copy each example.

import { render } from 'preact';
import { CopyButton } from '../ui/code.js';
import { Header, mount } from '../ui/site.js';
import './manual.css';
import { Search } from './search.js';

mount(<Header page="Manual" root="../" />, 'header');
mount(<Search />, 'search');

for (const block of document.querySelectorAll('.code')) {
  render(<CopyButton />, block.appendChild(document.createElement('div')));
}

// The list of pages scrolls apart from the page, and may be too long to show this page's entry.
const entry = document.querySelector<HTMLElement>('.contents [aria-current]');
entry?.closest('ul')?.scrollTo(0, entry.offsetTop - innerHeight / 2);
