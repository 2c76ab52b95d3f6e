/** For tools that cannot read components. The type checker reads them, and ignores this. */
declare module '*.astro' {
  const component: (props: never) => unknown;
  export default component;
}

declare namespace App {
  /** Set by a release's route, for the components that its MDX names. */
  interface Locals {
    page: import('./views/page-view.ts').PageView;
    data: import('./mdx/mdx-document.ts').PageData;
  }
}
