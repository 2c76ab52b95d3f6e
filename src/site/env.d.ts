/** For tools that cannot read components. The type checker reads them, and ignores this. */
declare module '*.astro' {
  const component: (props: never) => unknown;
  export default component;
}

declare namespace App {
  /** The build gives these with each page that it asks Astro for. */
  interface Locals {
    site: import('./page.ts').Site;
    page: import('./page.ts').SitePage;
    html: import('./html/index.ts').HtmlWriter;
  }
}
