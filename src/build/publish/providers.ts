import { existsSync } from 'node:fs';
import path from 'node:path';
import type { ProviderListing } from '../../document/blocks.ts';
import { displayPath } from '../../input/sources/files.ts';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { InputError } from '../../model/problem.ts';
import { topNameOf } from '../../writers/markdown/paths.ts';
import { ecosystemsIn, ownFilesOf } from './own-files.ts';
import { recogniseOwnFiles } from './unlisted-site.ts';

// Runs of `generate` can share a folder, as each answers only for the files of its own providers.

/** The file that lists the providers of a run, when it has several. */
export const providerList = 'all-providers';

/** The `ecosystemNoteOf` each provider, by name. */
export type Ecosystems = ReadonlyMap<string, string>;

/** What a folder keeps to know a provider again, such as `Terraform by acme`. */
export function ecosystemNoteOf({ origin: { ecosystems, makers } }: ProviderListing): string {
  return [ecosystems.join(' and '), makers.join(', ')].filter(Boolean).join(' by ');
}

function readNote(note: string, name: string) {
  const [ecosystems = '', by] = note.split(' by ');
  const text = `the ${ecosystems} provider ${name}${by === undefined ? '' : ` by ${by}`}`;
  return { ecosystems: ecosystems.split(' and '), makers: by?.split(', '), text };
}

/** One that names no maker may be anyone's, and a chart may gain or lose its CRDs. */
function mayMeet(some?: string[], others?: string[]): boolean {
  return !some || !others || some.some((it) => others.includes(it));
}

/** Refuses a run that would replace the files of a provider of the same name, but of another ecosystem or maker. */
export function refuseNamesakes(dir: string, present: Ecosystems, wanted: Ecosystems): void {
  for (const [name, note] of wanted) {
    const [own, other] = [readNote(note, name), readNote(present.get(name) ?? note, name)];
    if (mayMeet(own.ecosystems, other.ecosystems) && mayMeet(own.makers, other.makers)) continue;
    throw new InputError({
      file: displayPath(dir),
      message: `This folder holds ${other.text}, which ${own.text} would replace.`,
      hint: `If the provider has only moved, delete the files of ${name} once. Else give one of them another name in provdoc.yaml, or give --out another folder. Nothing was written.`,
    });
  }
}

/** What the marker of an MDX folder says once these providers have joined those that are there. */
export function joinMdx(dir: string, wanted: Ecosystems): { ecosystems: Record<string, string> } {
  const present = Object.entries(ecosystemsIn(dir)).filter(([name]) =>
    existsSync(path.join(dir, name)),
  );
  refuseNamesakes(dir, new Map(present), wanted);
  return { ecosystems: Object.fromEntries([...present, ...wanted].sort()) };
}

/** Whether a list of providers has a link to this one, in the syntax of any platform. */
export function linksTo(list: string, provider: string): boolean {
  return ['/', '.md'].some((end) => list.includes(`/${provider}${end}`));
}

/** Of a folder that `build` or the format `mdx` wrote, the MDX of other providers than these. */
export function mdxOfOthers(files: string[], providers: string[]): string[] {
  const isMdx = files.some((file) => file.endsWith('.mdx'));
  return isMdx ? files.filter((file) => !providers.includes(topNameOf(file))) : [];
}

/** The MDX files in a folder that these providers answer for, and the names of the other providers. */
export function mdxIn(dir: string, providers: string[]): { ours: string[]; others: string[] } {
  const exists = (file: string) => existsSync(path.join(dir, file));
  // Some checkouts lack the marker.
  const known = exists(SITE_MARKER) ? ownFilesOf(dir).files : recogniseOwnFiles(dir);
  const files = known.filter(exists);
  const others = new Set(mdxOfOthers(files, providers).map(topNameOf));
  return { ours: files.filter((file) => !others.has(topNameOf(file))), others: [...others] };
}
