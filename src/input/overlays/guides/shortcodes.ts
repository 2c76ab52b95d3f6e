import { fenceAround, rewriteOutsideFences } from '../../../prose/source/fences.ts';

const shortcode = /\{\{([%<])\s*(\/?) *([\w-]+)([^{}]*?)[%>]\}\}/g;
/** Hugo's way to show a shortcode as text. */
const escaped = /\{\{([%<])\/\*(.*?)\*\/([%>])\}\}/g;
const listings =
  /\{\{[%<] *(highlight|mermaid) *"?(\w*)[^{}\n]*\}\}(\n[^]*?)\{\{[%<] *\/ *\1 *[%>]\}\}/g;
const notes =
  /^([ \t]*)\{\{[%<] *(?:notes?|notice|alert|hint|callout|admonition|warning|tip)\b([^{}\n]*)\}\}([^]*?)\{\{[%<] *\/ *(?:notes?|notice|alert|hint|callout|admonition|warning|tip) *[%>]\}\}/gm;

/** Rewrites Hugo's shortcodes as the Markdown of descriptions, which knows language tabs. */
export function withoutShortcodes(markdown: string): string {
  const withCallouts = markdown
    .replace(listings, (_, name: string, syntax: string, code: string) => {
      const fence = fenceAround(code, '`', 3);
      return `${fence}${name === 'mermaid' ? name : syntax}${code.trimEnd()}\n${fence}`;
    })
    .replace(notes, (all, indent: string, _options: string, body: string) =>
      callout(indent, all.slice(0, all.indexOf('}}')), body),
    );
  return rewriteOutsideFences(withCallouts, (prose) =>
    rewriteOutsideCode(prose, (words) => words.replace(shortcode, rewrite)),
  ).replace(escaped, '{{$1$2$3}}');
}

function callout(indent: string, options: string, body: string): string {
  const label = /\b(?:tip|warning)\b/.exec(options)?.[0] ?? 'note';
  const lines = body
    .trim()
    .split('\n')
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  return `\n${[`[!${label.toUpperCase()}]`, ...lines].map((line) => `${indent}> ${line}`).join('\n')}\n`;
}

function rewrite(_: string, _kind: string, closes: string, name: string, options: string): string {
  const [first = '', ...rest] = options
    .replace(/\b(?:type|values?)=|"/g, '')
    .trim()
    .split(/[\s,]+/);
  // These stand for an address, within a link.
  if (name === 'ref' || name === 'relref') return first;
  const option = (key: string) => new RegExp(`\\b(?:${key})="([^"]*)"`).exec(options)?.[1];
  if (name === 'figure' && !closes)
    return `![${option('alt|caption|title') ?? ''}](${option('src') ?? ''})`;
  if (/^(?:tab|details|expand)$/.test(name) && !closes) {
    const label = option('name|header|title|tabName') ?? /"([^"]+)"/.exec(options)?.[1];
    return label ? `\n\n**${label}**\n\n` : '';
  }
  if (name !== 'choosable') return '';
  if (closes) return '\n{{% /choosable %}}\n';
  // Other choices, such as the operating system, are shown one after the other.
  return first === 'language'
    ? `\n{{% choosable language ${rest.join(',')} %}}\n`
    : `\n\n**${rest.join(', ') || first}**\n\n`;
}

/** Within a code span, as in a fence, markup is a program's. */
export function rewriteOutsideCode(prose: string, change: (words: string) => string): string {
  return prose
    .split(/(`[^`\n]+`)/)
    .map((part, at) => (at % 2 === 1 ? part : change(part)))
    .join('');
}
