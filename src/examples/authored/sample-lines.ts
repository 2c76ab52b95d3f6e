// How an author sets one property, in a few lines that can stand by themselves.
import type { Snippet } from '../../model/language.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import { type Described, listingsIn } from '../../model/sections.ts';
import type { ApiSymbol, SymbolKind } from '../../model/symbol.ts';
import { sectionsOf } from '../../prose/sections.ts';
import { languageOfTag } from '../../prose/source/language-tags.ts';
import { authoredKeys } from './keys.ts';
import type { Place } from './settings.ts';

export interface SampleLines extends Snippet {
  /** The file or folder that they come from. */
  origin?: string;
}

type Sample = SampleLines & Omit<Place, 'release'>;

/** Authors show these on the overview, and in a folder of examples. */
const shownWithRelease: SymbolKind[] = ['provider', 'values', 'module'];

const most = { lines: 10, columns: 160 };

/** Each key that sets an input of a symbol. `withOwn` adds the examples of its own page. */
export function sampleKeys(
  release: Release,
  subject: ApiSymbol,
  { withOwn }: { withOwn: boolean },
): { path: Property[]; lines: () => SampleLines }[] {
  const folders = () =>
    release.articles?.filter(({ name }) => /^examples(?:\/|$)/.test(name)) ?? [];
  const samples: Sample[] = [
    ...(withOwn ? samplesOf(subject).map((it) => ({ ...it, subject })) : []),
    ...(subject.spareSamples ?? []).map((it) => ({ ...it, syntax: 'yaml', origin: it.file })),
    ...(shownWithRelease.includes(subject.kind)
      ? [...samplesOf(release), ...folders().flatMap((it) => samplesOf(it, it.name))]
      : []),
  ];
  return samples.flatMap(({ syntax, code, origin, ...place }) =>
    authoredKeys({ release, ...place }, { syntax, code })
      .filter(({ symbol, path }) => symbol === subject && path.length > 0)
      .map(({ path, start }) => ({
        path,
        lines: () => ({ syntax, origin, code: linesAt(code, start) }),
      })),
  );
}

function samplesOf(owner: Described, folder?: string): Sample[] {
  return sectionsOf(owner).flatMap((section) => {
    const file = section.origin.kind === 'schema' ? owner.file : section.origin.file;
    return listingsIn(section).map(({ syntax, code }) => ({
      syntax: languageOfTag(syntax) ?? syntax,
      code,
      file,
      origin: folder ?? file,
    }));
  });
}

/** The first lines of a key and its value, without their indent. */
function linesAt(code: string, start: number): string {
  const [first = '', ...rest] = code.slice(code.lastIndexOf('\n', start) + 1).split(/\r?\n/);
  const indent = /^[\s-]*/.exec(first)?.[0].length ?? 0;
  // The items of a YAML list, and a closing bracket, may stand right below the key.
  const isWithin = (line: string) =>
    !line.slice(0, indent).trim() && /^(?:$|\s|- |[}\])])/.test(line.slice(indent));
  const end = rest.findIndex((line) => !isWithin(line));
  const own = [first, ...(end < 0 ? rest : rest.slice(0, end))].map((line) => line.slice(indent));
  const lines = own
    .join('\n')
    .trimEnd()
    .split('\n')
    .map((line) => (line.length > most.columns ? `${line.slice(0, most.columns)}…` : line));
  if (lines.length <= most.lines + 1) return lines.join('\n');
  return [...lines.slice(0, most.lines), `# ${lines.length - most.lines} more lines`].join('\n');
}
