// The manual: README.md, docs/ and the API reference, each page set in the template manual/index.html. The pages are
// plain HTML, and only the search needs scripts.

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { ROOT } from '../../scripts/shell.mjs';
import { escapeHtml, highlight, renderMarkdown } from './markdown.mjs';
import { DOWNLOAD, INSTALL_COMMAND } from './package.mjs';
import { referencePages } from './reference.mjs';

const FOLDER = 'manual';
/** The page of the project's README. The README of docs/ is the first page, index.html. */
const OVERVIEW = 'overview.html';
const TEMPLATE = `${FOLDER}/index.html`;
/** The text of every section, which src/manual/search.tsx fetches and indexes. */
const SECTIONS = 'sections.json';
const REFERENCE = 'API reference';

/** The README's reader has a clone, and builds the tarball. The site's visitor can download it. */
const DOWNLOAD_OFFER = `<div class="card stack download">
<p><a class="button primary" href="../${DOWNLOAD}" download="${posix.basename(DOWNLOAD)}">Download ${posix.basename(DOWNLOAD)}</a></p>
<p>The package is ready built. Move the file into your project’s folder, and install it there:</p>
<div class="code"><pre tabindex="0"><code>${highlight(INSTALL_COMMAND, 'sh')}</code></pre></div></div>`;

/** @typedef {ReturnType<typeof renderMarkdown> & { name: string, title: string }} Page */

/** The name on the site of each file of the manual, by its path in the checkout. */
function fileNames() {
  const inDocs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\.(md|png|svg)$/.test(path))
    .sort();
  const nameOf = (/** @type {string} */ path) =>
    path.replaceAll('/', '-').replace('README.md', 'index.md').replace(/\.md$/, '.html');
  return new Map([
    ['README.md', OVERVIEW],
    ...inDocs.map((path) => /** @type {const} */ ([`docs/${path}`, nameOf(path)])),
  ]);
}

/**
 * @param {string} path
 * @param {Map<string, string>} names
 * @returns {Page}
 */
function readPage(path, names) {
  const page = renderMarkdown(readFileSync(join(ROOT, path), 'utf8'), (target) => {
    if (/^(#|\w+:)/.test(target)) return target;
    const [file, anchor = ''] = target.split(/(?=#)/);
    const linked = posix.join(posix.dirname(path), file);
    // The site has no copy of the sources.
    const name = names.get(linked) ?? names.get(posix.join(linked, 'README.md'));
    return name && name + anchor;
  });
  const title = path === 'README.md' ? 'Overview' : (page.headings[0]?.text ?? path);
  return { ...page, name: String(names.get(path)), title };
}

/**
 * A page's HTML, with the download where a visitor looks for it: under the README's heading on installing, and at the
 * top of the first page.
 * @param {Page} page
 */
function withDownload({ name, html }) {
  if (name === OVERVIEW)
    return html.replace(/<h2 id="install.*\n/, `$&${DOWNLOAD_OFFER}<h3>Or build it yourself</h3>`);
  return name === 'index.html' ? html.replace('</h1>', `$&${DOWNLOAD_OFFER}`) : html;
}

/** @type {(Page & { section: string })[] | undefined} The declarations do not change while the site is served. */
let reference;

function readReference() {
  reference ??= referencePages().map(({ name, markdown }) => ({
    ...renderMarkdown(markdown, (target) => (/^https?:/.test(target) ? target : undefined)),
    name: `reference-${name}.html`,
    title: `fourfold/${name}`,
    section: REFERENCE,
  }));
  return reference;
}

/** @param {ReturnType<typeof arrange>} pages */
const sectionsOf = (pages) =>
  pages.flatMap(({ name, title, headings, section }) =>
    headings.map(({ id, text, body }) => ({
      id: `${name}#${id}`,
      page: title,
      heading: text,
      text: body.join(' ').replace(/\s+/g, ' '),
      isReference: section === REFERENCE,
    })),
  );

/**
 * Orders the pages as the first page lists them, and groups them under its headings. Pages that it omits come last.
 * @param {Page[]} pages
 */
function arrange(pages) {
  const named = new Map(pages.map((page) => [page.name, page]));
  const { links } = /** @type {Page} */ (named.get('index.html'));
  const order = [
    ...['index.html', OVERVIEW].map((address) => ({ address, section: undefined })),
    ...links.filter(({ section }) => section),
    ...links.filter(({ section }) => !section),
    ...pages.map(({ name }) => ({ address: name, section: undefined })),
  ];
  return order.flatMap(({ address, section }) => {
    const page = named.get(address.split('#')[0]);
    named.delete(address.split('#')[0]);
    return page ? [{ ...page, section }] : [];
  });
}

/** @param {string} href @param {string} text @param {string} [attributes] */
const link = (href, text, attributes = '') => `<a href="${href}" ${attributes}>${escapeHtml(text)}</a>`;

/**
 * @param {ReturnType<typeof arrange>} pages
 * @param {number} index
 */
function bodyOf(pages, index) {
  const current = pages[index];
  const sections = current.headings
    .filter(({ level }) => level === 'h2')
    .map(({ id, text }) => `<li>${link(`#${id}`, text)}</li>`);
  const entries = pages.map((page, place) => {
    const isNewGroup = place > 0 && page.section !== pages[place - 1].section;
    const group = isNewGroup ? `<li class="group">${escapeHtml(page.section ?? 'More')}</li>` : '';
    const entry =
      page === current
        ? `${link(page.name, page.title, 'aria-current="page"')}<ul>${sections.join('')}</ul>`
        : link(page.name, page.title);
    return `${group}<li>${entry}</li>`;
  });
  const next = pages[index + 1];
  return `<nav class="contents" aria-label="Contents"><div id="search"></div>
<details><summary>Contents</summary></details><ul>${entries.join('\n')}</ul></nav>
<article class="document${current.section === REFERENCE ? ' reference' : ''}">${withDownload(current)}
${next ? `<p class="next-view">${link(next.name, `Next: ${next.title}`, 'class="button"')}</p>` : ''}</article>`;
}

/** Every file of the manual, by its name. @param {string} template */
function manualFiles(template) {
  const names = fileNames();
  const isPage = (/** @type {string} */ path) => path.endsWith('.md');
  const written = [...names.keys()].filter(isPage).map((path) => readPage(path, names));
  const pages = [...arrange(written), ...readReference()];
  /** @type {Map<string, string | Buffer>} */
  const files = new Map([[SECTIONS, JSON.stringify(sectionsOf(pages))]]);
  for (const [path, name] of names) if (!isPage(path)) files.set(name, readFileSync(join(ROOT, path)));
  for (const [index, { name, title }] of pages.entries()) {
    const html = template
      .replace('<title>', () => `<title>${escapeHtml(title)} · `)
      .replace('<!-- page -->', () => bodyOf(pages, index));
    files.set(name, html);
  }
  return files;
}

/** @type {import('vite').Plugin} */
export const manual = {
  name: 'manual',
  enforce: 'post',
  configureServer(server) {
    server.middlewares.use(`/${FOLDER}/`, async ({ url = '' }, response, next) => {
      const template = readFileSync(join(server.config.root, TEMPLATE), 'utf8');
      const name = url.slice(1).split('?')[0] || 'index.html';
      const file = manualFiles(await server.transformIndexHtml(`/${TEMPLATE}`, template)).get(name);
      if (!file) return next();
      if (name.endsWith('.svg')) response.setHeader('Content-Type', 'image/svg+xml');
      response.end(file);
    });
  },
  generateBundle(_, bundle) {
    const template = /** @type {import('vite').Rollup.OutputAsset} */ (bundle[TEMPLATE]);
    for (const [name, source] of manualFiles(String(template.source))) {
      if (name === 'index.html') template.source = source;
      else this.emitFile({ type: 'asset', fileName: `${FOLDER}/${name}`, source });
    }
  },
};
