// Fonts and styles for every page. All are bundled: the site asks no other host for anything.

import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import 'katex/dist/katex.min.css';
import './tokens.css';
import './page.css';
import './controls.css';
import './figures.css';
