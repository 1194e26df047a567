// The first page: what fourfold is, how fast, how to get it, and where to go on.

import { useEffect } from 'preact/hooks';
import { Loaded } from '../shared/loaded.js';
import { useArrival } from '../state/cursor.js';
import './front.css';
import { Install } from './install.js';
import { Races } from './race.js';
import { Ways } from './ways.js';

/** The page itself, and the parts of it that a link may name. */
export const FRONT_PLACES = ['', 'race', 'msm', 'install', 'ways'];

export function FrontPage() {
  useArrival();
  useEffect(() => {
    document.title = 'fourfold: fast elliptic curves for JavaScript';
  }, []);
  return (
    <div class="front">
      <div class="hero">
        <div class="stack">
          <h1 tabIndex={-1}>Fast elliptic curves for JavaScript</h1>
          <p class="lead">
            fourfold is a package for keys, ECDH and signatures in browsers and Node, on secp256k1, FourQ and
            ten curves from the research papers, and for the groups of BLS12-381 and BN254. Its Rust core runs
            as WebAssembly, and uses a curve’s endomorphisms to turn one long multiplication into two or four
            short ones.
          </p>
          <p class="row">
            <a class="button primary" href="#install">
              Install it
            </a>
            <a class="button" href="./manual/index.html">
              Read the manual
            </a>
          </p>
          <p class="note">
            Nothing here has been audited, and the default curve, ted127, is a research curve. Where others
            must read your keys, use secp256k1 or FourQ.
          </p>
        </div>
        <div class="hero-picture">
          <Loaded load={() => import('./split.js')} />
        </div>
      </div>
      <Races />
      <Install />
      <Ways />
    </div>
  );
}
