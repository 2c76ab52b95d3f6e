import type { Spelling } from '../../languages/spelling.ts';
import type { Snippet } from '../../model/language.ts';
import { leavesOf } from '../../model/lookup.ts';
import type { ApiSymbol, Method } from '../../model/symbol.ts';
import { withAnchor } from '../../routes/names.ts';
import type { Block, CodeLink } from '../blocks.ts';
import type { ReleaseContext } from '../release-context.ts';

export interface Declared {
  owner: ApiSymbol | Method;
  /** Of the places that describe the classes which an SDK makes for it, by how their names end. */
  anchors: Partial<Record<string, string>>;
}

const resourceOptions = 'https://www.pulumi.com/docs/iac/concepts/options/';

export function signatureBlocks(
  context: ReleaseContext,
  declared: Declared,
  write: (spelling: Spelling) => Snippet | undefined,
): Block[] {
  const snippets = context
    .spell((spelling) => {
      const snippet = write(spelling);
      if (!snippet) return undefined;
      const shown = abridged(snippet);
      return { links: () => linksIn(shown, typeFinder(context, spelling, declared)), ...shown };
    })
    .flatMap(({ languages, value }) => (value ? { languages, value } : []));
  return snippets.length > 0 ? [{ kind: 'signature', snippets }] : [];
}

const maxSignatureLines = 400;

/** Thousands of parameters would outweigh the page, whose rows name them all. */
function abridged(snippet: Snippet): Snippet {
  const lines = snippet.code.split('\n');
  if (lines.length <= maxSignatureLines) return snippet;
  return { ...snippet, code: [...lines.slice(0, 20), '    …', ...lines.slice(-10)].join('\n') };
}

/** What stands before a parenthesis is the name that is being declared. */
const typeName = /\b\w+(?:\.\w+)*(?![\w.(])/g;

function linksIn(snippet: Snippet, hrefOf: (name: string) => string | undefined): CodeLink[] {
  const links: CodeLink[] = [];
  for (let match; (match = typeName.exec(snippet.code));) {
    const href = hrefOf(match[0]);
    if (href) links.push({ start: match.index, end: typeName.lastIndex, href });
  }
  return links;
}

/** Says where a name in a signature is described, if it is that of a type. */
function typeFinder(context: ReleaseContext, spelling: Spelling, { owner, anchors }: Declared) {
  const pieces = [
    ...[...owner.inputs, ...(('state' in owner ? owner.state : undefined) ?? [])]
      .filter(({ type }) => leavesOf(type).some(({ kind }) => kind !== 'primitive'))
      .flatMap(({ type }) => spelling.type(type, { owner, side: 'input' })),
    ...('returns' in owner && owner.returns
      ? spelling.type(owner.returns, { owner, side: 'output' })
      : []),
  ];
  const refs = new Map(pieces.map(({ text, ref }) => [text, ref]));
  return (name: string) => {
    const ref = refs.get(name);
    if (ref) return context.hrefOf(ref);
    if (/ResourceOptions?$/.test(name)) return resourceOptions;
    const anchor = anchors[/\w(Args|State|Result)(?:Output)?$/.exec(name)?.[1] ?? ''];
    return anchor && withAnchor('', anchor);
  };
}
