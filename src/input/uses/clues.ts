import type { Ecosystem } from '../../ecosystems/ecosystem.ts';
import { ecosystemOf } from '../../ecosystems/index.ts';
import { lazy } from '../../model/maps.ts';
import type { Release } from '../../model/release.ts';
import { kindOf } from '../../model/symbol.ts';
import { partsOf } from '../readers/documents/yaml.ts';

type Clue = (text: string) => boolean;

const clues: Record<Ecosystem['userFiles'], (release: Release) => Clue> = {
  manifests: kubernetesClue,
  'pulumi-yaml': pulumiClue,
  hcl: terraformClue,
};

/**
 * Whether a text that cannot be parsed seems to use one of the releases. A name counts only where
 * it stands as code has it, since `Certificate` and `aws_region` are everyday words.
 */
export function clueTo(releases: Release[]): Clue {
  const all = lazy(() => releases.map((it) => clues[ecosystemOf(it).userFiles](it)));
  return (text) => all().some((clue) => clue(text));
}

function kubernetesClue({ symbols }: Release): Clue {
  const kinds = anyOf(symbols.filter(({ kind }) => kind !== 'values').map(({ name }) => name));
  const groups = anyOf(symbols.flatMap((it) => kindOf(it)?.group || []));
  const version = String.raw`v\d+(?:(?:alpha|beta)\d+)?`;
  // As a manifest has it, or a library for Jsonnet, Go, CUE or Pulumi.
  const use = new RegExp(
    String.raw`\bkind\W{1,5}${kinds}\b|(?<![\w./-])${groups}/${version}\b|${version}\.(?:#${kinds}\b|(?:new)?${kinds}(?:\.new)?\()`,
    'i',
  );
  // cdk8s names a module for each group.
  const module = new RegExp(String.raw`\bimports[./]\S*?${groups}`);
  const definition = /^kind: *["']?CustomResourceDefinition\b/m;
  return (text) =>
    module.test(text) ||
    (use.test(text) && partsOf(text).some((it) => use.test(it.text) && !definition.test(it.text)));
}

function terraformClue({ name, symbols }: Release): Clue {
  const types = new Set(symbols.map(({ token }) => token.split('.').at(-1)));
  const provider = anyOf([name]);
  const library = new RegExp(
    String.raw`\bprovider\s+\\?"${provider}\\?"|provider::${provider}::|cdktf[/_-]provider[_-]${provider}\b|\.gen/providers/${provider}\b`,
  );
  const places = [
    /\b(?:resource|data|ephemeral|action|list)[\s"'\\:+{.]{1,40}(\w+_\w+)/g,
    /\b(\w+_\w+)["']?\+?:\s*\{/g,
    /[=[({,]\s*(\w+_\w+)\.[\w-]+[.[]/g,
  ];
  return (text) =>
    library.test(text) ||
    places.some((place) => [...text.matchAll(place)].some(([, type]) => types.has(type)));
}

function pulumiClue({ name }: Release): Clue {
  const provider = anyOf([name]).replaceAll('-', '[_-]?');
  const use = new RegExp(
    String.raw`\bpulumi\w*[/_.]${provider}(?![\w/-])|pulumi-${provider}/sdk|(?:\btype\W{1,5}|\bfunction\W{1,5}|fn::|providers:)${provider}(?::\w|$)|^\s+${provider}:\w+:\s`,
    'im',
  );
  return (text) => use.test(text);
}

/** A pattern for any of the words. For none, it matches nothing. */
function anyOf(words: string[]): string {
  const escaped = [...new Set(words)].map((word) => word.replace(/[^\w-]/g, '\\$&'));
  return `(?:${escaped.join('|') || '(?!)'})`;
}
