// Markdown as HTML, with GitHub's anchors, so that a link means the same in a clone and on the site.

import Slugger from 'github-slugger';
import highlighter from 'highlight.js/lib/common';
import MarkdownIt from 'markdown-it';

const markdown = new MarkdownIt();
export const { escapeHtml } = markdown.utils;

/** @typedef {ReturnType<typeof markdown.parse>[number]} Token */

/** @param {string} code @param {string} language */
export const highlight = (code, language) =>
  highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : escapeHtml(code);

// What scrolls must be reachable by keyboard.
markdown.renderer.rules.table_open = () => '<div class="table-frame" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';
markdown.renderer.rules.fence = (tokens, index) =>
  `<div class="code"><pre tabindex="0"><code>${highlight(tokens[index].content.trimEnd(), tokens[index].info)}</code></pre></div>`;

/** Makes empty header cells plain ones, since a screen reader expects a header to have text. @param {Token[]} tokens */
function demoteEmptyHeaders(tokens) {
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'th_open' && tokens[index + 1].content === '')
      token.tag = tokens[index + 2].tag = 'td';
  }
}

/** @param {Token} token */
const wordsOf = ({ children }) =>
  (children ?? []).map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join('');

/**
 * @param {string} source
 * @param {(target: string) => string | undefined} addressOf Where a link or an image leads on the site. A link that
 *   leads nowhere keeps only its words.
 */
export function renderMarkdown(source, addressOf) {
  const tokens = markdown.parse(source, {});
  const slugger = new Slugger();
  /** @type {{ level: string, text: string, id: string, body: string[] }[]} Each with the text up to the next. */
  const headings = [];
  /** @type {{ address: string, section?: string }[]} Each with the second-level heading above it. */
  const links = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'heading_open') {
      const text = wordsOf(tokens[index + 1]);
      const id = slugger.slug(text);
      token.attrSet('id', id);
      headings.push({ level: token.tag, text, id, body: [] });
    } else if (token.type === 'fence') headings.at(-1)?.body.push(token.content);
    else if (token.type === 'inline' && tokens[index - 1].type !== 'heading_open')
      headings.at(-1)?.body.push(wordsOf(token));
    let leadsNowhere = false;
    for (const child of token.children ?? []) {
      const attribute = { link_open: 'href', image: 'src' }[child.type];
      if (attribute) {
        const address = addressOf(String(child.attrGet(attribute)));
        if (child.type === 'link_open') leadsNowhere = address === undefined;
        if (address) child.attrSet(attribute, address);
        if (address) links.push({ address, section: headings.findLast(({ level }) => level === 'h2')?.text });
      }
      if (child.tag === 'a') child.hidden = leadsNowhere;
    }
  }
  demoteEmptyHeaders(tokens);
  return { html: markdown.renderer.render(tokens, markdown.options, {}), headings, links };
}
