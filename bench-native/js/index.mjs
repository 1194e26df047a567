// The part of the benchmarks that the pages import. It loads no other library; only the workers do, through page/.

export { measure, measureInSteps, quantile } from './harness.mjs';
export * from './papers.mjs';
export * from './record.mjs';
export * from './scheme.mjs';
