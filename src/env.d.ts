declare namespace App {
  /** Set by a release's route, for the components that its MDX names. */
  interface Locals {
    page: import('./views/page-view.ts').PageView;
    data: import('./mdx/mdx-document.ts').PageData;
  }
}
