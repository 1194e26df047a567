/** demo/plugins/package.mjs writes this module when the site is built. */
declare module 'site:package' {
  const described: {
    tarball: { file: string; path: string; bytes: number; sha256: string };
    exampleFile: string;
    /** Highlighted code, as HTML. */
    snippets: Record<'install' | 'example' | 'run' | 'register' | 'plugin', string>;
  };
  export default described;
}
