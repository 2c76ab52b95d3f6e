// The parts of an author's HCL or YAML that set the inputs of a symbol.
import { YAMLException } from 'js-yaml';
import { ecosystemOf } from '../../ecosystems/index.ts';
import { idOf, memberWithId } from '../../model/lookup.ts';
import type { Snippet } from '../../model/language.ts';
import { releaseQuestions } from '../../model/questions.ts';
import type { Release } from '../../model/release.ts';
import { type ApiSymbol, moduleOf } from '../../model/symbol.ts';
import { blocksOf, readHcl } from '../../values/hcl/index.ts';
import { HclFault } from '../../values/hcl/scanner.ts';
import { callOf, tokensOf } from '../../values/pulumi-yaml.ts';
import { byName } from '../../values/shape.ts';
import {
  childrenOf,
  fieldOf,
  fieldsOf,
  itemsOf,
  type KeyStarts,
  textOf,
  type Value,
} from '../../values/tree.ts';
import { readYaml } from '../../values/yaml.ts';

interface Setting {
  symbol: ApiSymbol;
  inputs?: Value;
  /** The value whose key is the symbol's name, as a block's type is. */
  named?: Value;
}

/** Where an example stands. */
export interface Place {
  release: Release;
  /** The symbol whose page it is on. */
  subject?: ApiSymbol;
  file?: string;
}

const readers = {
  hcl: { syntax: 'hcl', read: inBlocks },
  manifest: { syntax: 'yaml', read: inManifest },
  program: { syntax: 'yaml', read: inProgram },
};

export function isReadable({ release }: Place, { syntax }: Snippet): boolean {
  return readers[ecosystemOf(release).examples.authoredAs].syntax === syntax;
}

/** None in code that does not parse. */
export function settingsIn(place: Place, snippet: Snippet, keyStarts: KeyStarts): Setting[] {
  if (!isReadable(place, snippet)) return [];
  const { read } = readers[ecosystemOf(place.release).examples.authoredAs];
  try {
    return documentsIn(snippet, keyStarts).flatMap((document) => read(document, place));
  } catch (error) {
    if (error instanceof HclFault || error instanceof YAMLException) return [];
    throw error;
  }
}

function documentsIn({ code, syntax }: Snippet, keyStarts: KeyStarts): Value[] {
  if (syntax === 'hcl') return [readHcl(code, undefined, { keyStarts })];
  return readYaml(code, {
    onObject({ fields }, _, pairs) {
      for (const [name, { key }] of pairs) {
        const value = fields.get(name);
        if (value) keyStarts.set(value, key.valueStart);
      }
    },
  });
}

/** A symbol's page gets only the names of any other symbol, so that it does not depend on the rest. */
function symbolWithId({ release, subject }: Place, id?: string): ApiSymbol | undefined {
  if (id === undefined) return undefined;
  if (subject) return id === idOf(subject) ? subject : bareSymbol(release, id);
  const member = memberWithId(release, id);
  return member && 'inputs' in member ? member : undefined;
}

const bareSymbol = releaseQuestions.define('name of symbol', (release, id: string) => {
  const symbol = memberWithId(release, id);
  if (!symbol || !('inputs' in symbol)) return undefined;
  const { kind, token, name, module } = symbol;
  return { kind, token, name, module, inputs: [], outputs: [], methods: [], aliases: [] };
});

const soleSymbol = releaseQuestions.define('sole symbol', ({ symbols: [only, other] }) =>
  only && !other ? idOf(only) : undefined,
);

const providerSymbol = releaseQuestions.define('provider symbol', ({ symbols }) => {
  const provider = symbols.find(({ kind }) => kind === 'provider');
  return provider && idOf(provider);
});

const resourceAt = (place: Place, token: string) =>
  symbolWithId(place, idOf({ kind: 'resource', token }));

function inManifest(document: Value, place: Place): Setting[] {
  const [apiVersion, kind] = ['apiVersion', 'kind'].map((key) => textOf(fieldOf(document, key)));
  const symbol = apiVersion && kind && resourceAt(place, `${apiVersion}/${kind}`);
  if (symbol) return [{ symbol, inputs: document }];
  // Values do not say what they are. Beside kinds, they could be a part of a manifest.
  const chart = place.subject ?? symbolWithId(place, soleSymbol(place.release));
  if (chart?.kind !== 'values') return [];
  const areValues = fieldsOf(document).every(([name]) => byName(chart.inputs).has(name));
  return areValues ? [{ symbol: chart, inputs: document }] : [];
}

function inProgram(program: Value, place: Place): Setting[] {
  const setting = (kind: 'resource' | 'function', tokens: string[], inputs?: Value) =>
    tokens
      .flatMap((token) => symbolWithId(place, idOf({ kind, token })) ?? [])
      .map((symbol) => ({ symbol, inputs }));
  const calls = (value: Value): Setting[] => {
    const call = callOf(value);
    const own = call ? setting('function', call.result.tokens, call.given) : [];
    return [...own, ...childrenOf(value).flatMap(calls)];
  };
  const declared = fieldsOf(fieldOf(program, 'resources')).flatMap(([, resource]) => {
    const tokens = tokensOf(textOf(fieldOf(resource, 'type')) ?? '');
    return setting('resource', tokens, fieldOf(resource, 'properties'));
  });
  return [...declared, ...calls(program)];
}

function inBlocks(file: Value, place: Place): Setting[] {
  const { release } = place;
  const typed = ['resource', 'data', 'ephemeral', 'action', 'list'].flatMap((keyword) =>
    blocksOf(file, keyword, 1).flatMap(({ labels: [type = ''], body: named }) => {
      const token = keyword === 'resource' ? type : `${keyword}.${type}`;
      const symbol = resourceAt(place, token);
      const [body] = childrenOf(named);
      const hasConfig = keyword === 'action' || keyword === 'list';
      const inputs = hasConfig ? itemsOf(fieldOf(body, 'config'))[0] : body;
      return symbol ? { symbol, inputs, named } : [];
    }),
  );
  const providers = blocksOf(file, 'provider', 1).flatMap(({ labels: [name], body }) => {
    const symbol = name === release.name && symbolWithId(place, providerSymbol(release));
    return symbol ? { symbol, inputs: body } : [];
  });
  const calls = blocksOf(file, 'module', 1).flatMap(({ body }) => {
    const source = textOf(fieldOf(body, 'source'));
    const symbol = source && symbolWithId(place, moduleAt(release, { source, file: place.file }));
    return symbol ? { symbol, inputs: body } : [];
  });
  return [...typed, ...providers, ...calls];
}

/** By its address in a registry, by its repository, or by its path from the example's file. */
const moduleAt = releaseQuestions.define(
  'called module',
  (release, { source, file }: { source: string; file?: string }) => {
    const bare = (address: string) =>
      address
        .replace(/^(?:git::)?(?:\w+:\/\/)?(?:git@)?(?:registry\.terraform\.io\/)?/, '')
        .replace(/\.git(?=$|[/?])|\?.*/g, '')
        .replace(':', '/');
    const [address, folder = ''] = bare(source).split('//');
    const isLocal = /^\.\.?(?:\/|$)/.test(source) && file !== undefined;
    const isInRepository = release.repository !== undefined && address === bare(release.repository);
    const path = isLocal ? folderFrom(file, source) : isInRepository ? folder : undefined;
    const called = release.symbols.find((symbol) => {
      const module = moduleOf(symbol);
      return module && (module.path === path || module.source === bare(source));
    });
    return called && idOf(called);
  },
);

/** Nothing, if the way leaves the repository. */
function folderFrom(file: string, way: string): string | undefined {
  const folders = file.split('/').slice(0, -1);
  for (const step of way.split('/')) {
    if (step === '..' && folders.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(step)) folders.push(step);
  }
  return folders.join('/');
}
