import { rewriteOutsideFences } from '../../../prose/source/fences.ts';

const shortcode = /\{\{([%<]) *(\/?) *([\w-]+)((?:[^{}\n])*?)[%>]\}\}/g;
/** Hugo's way to show a shortcode as text. */
const escaped = /\{\{([%<])\/\*(.*?)\*\/([%>])\}\}/g;
/** Within one, as in a fence, braces are a program's. */
const codeSpan = /(`[^`\n]+`)/;
const notes = /^([ \t]*)\{\{[%<] *notes?\b([^{}\n]*)\}\}([^]*?)\{\{[%<] *\/ *notes? *[%>]\}\}/gm;

/** Rewrites Hugo's shortcodes as the Markdown of descriptions, which knows language tabs. */
export function withoutShortcodes(markdown: string): string {
  const withCallouts = markdown.replace(notes, (_, indent: string, options: string, body: string) =>
    callout(indent, options, body),
  );
  return rewriteOutsideFences(withCallouts, (prose) =>
    prose
      .split(codeSpan)
      .map((part, at) => (at % 2 === 1 ? part : part.replace(shortcode, rewrite)))
      .join(''),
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
  if (name !== 'choosable') return '';
  if (closes) return '\n{{% /choosable %}}\n';
  // Other choices, such as the operating system, are shown one after the other.
  return first === 'language'
    ? `\n{{% choosable language ${rest.join(',')} %}}\n`
    : `\n\n**${rest.join(', ') || first}**\n\n`;
}
