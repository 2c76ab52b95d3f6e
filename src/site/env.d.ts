/** For tools that cannot read components. The type checker reads them, and ignores this. */
declare module '*.astro' {
  const component: (props: never) => unknown;
  export default component;
}

declare namespace App {
  /** Set by a release's route, for the components that its MDX names. */
  interface Locals {
    page: import('../document/page-context.ts').PageContext;
    data: import('../writers/mdx/mdx-document.ts').PageData;
  }
}
