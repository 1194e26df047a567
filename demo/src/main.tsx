import { Intro } from './ui/layout.js';
import { mount, Site } from './ui/site.js';

mount(
  <Site page="Visualizer">
    <Intro title="Follow one scalar">From the lattice to the last addition.</Intro>
  </Site>,
);
