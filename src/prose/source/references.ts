import { percentDecoded } from '../../model/text.ts';
import type { ProseContext, Reference } from '../context.ts';
import type { Phrase, Placeholders } from './placeholders.ts';

const shortcode = /\{\{%\s*ref\s+([^\s{}]+?)\s*%\}\}/g;
const symbolPath = /^\/(resource|function|type)s\/([^/]+)(?:\/(.+)\/([^/]+))?$/;

/** Replaces `{{% ref #/resources/… %}}` shortcodes with placeholders. */
export function liftReferences(
  source: string,
  context: ProseContext,
  phrases: Placeholders<Phrase>,
): string {
  return source.replace(shortcode, (_, target: string) => {
    const reference = parseTarget(target);
    const resolved = reference && context.resolveReference(reference);
    if (!resolved) context.warn(`The description refers to ${target}, which does not exist.`);
    const name = reference?.property?.name ?? reference?.token.split(':').at(-1) ?? target;
    return phrases.add({
      spellings: new Map(resolved?.names),
      fallback: resolved?.names[0]?.[1] ?? name,
      reference: { href: resolved?.href },
    });
  });
}

function parseTarget(target: string): Reference | undefined {
  const [schema = '', path = ''] = target.split('#');
  const provider = schema.split('/').at(-3);
  const [, kind, token, section, name] = symbolPath.exec(path) ?? [];
  if (!token || (kind !== 'resource' && kind !== 'function' && kind !== 'type')) return undefined;

  const reference: Reference = { kind, token: percentDecoded(token) };
  if (provider) reference.provider = provider;
  if (section && name) {
    const side = section.startsWith('input') ? 'input' : 'output';
    reference.property = { name: percentDecoded(name), side };
  }
  return reference;
}
