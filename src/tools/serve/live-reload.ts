import { randomUUID } from 'node:crypto';

const scriptPath = '/__provdoc/reload.js';
const buildPath = '/__provdoc/build';

// Pages poll, because browsers allow six open connections to a host, and people open more tabs.
const script = `const { build } = document.currentScript.dataset;
setInterval(async () => {
  if (document.hidden) return;
  const response = await fetch('${buildPath}').catch(() => undefined);
  if (response?.ok && (await response.text()) !== build) location.reload();
}, 200);
`;

/** Makes open pages reload once they belong to an earlier build. */
export class LiveReload {
  #build = randomUUID();

  reloadPages(): void {
    this.#build = randomUUID();
  }

  /** A browser moves what follows `</html>` into the body. */
  scriptTag(): string {
    return `<script src="${scriptPath}" data-build="${this.#build}"></script>`;
  }

  answer(path: string): { type: string; body: string } | undefined {
    if (path === scriptPath) return { type: 'text/javascript', body: script };
    return path === buildPath ? { type: 'text/plain', body: this.#build } : undefined;
  }
}
