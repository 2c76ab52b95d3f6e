import { goSpelling } from '../../../../src/languages/go/index.ts';
import { importPath } from '../../../../src/languages/go/packages.ts';
import { pythonSpelling } from '../../../../src/languages/python/index.ts';
import * as python from '../../../../src/languages/python/names.ts';
import type { Spelling } from '../../../../src/languages/spelling.ts';
import { typescriptSpelling } from '../../../../src/languages/typescript/index.ts';
import {
  isResource,
  propertiesOfType,
  reachableTypes,
  typeRefsOf,
  typesOf,
} from '../../../../src/model/lookup.ts';
import type { Release } from '../../../../src/model/release.ts';
import type { ApiSymbol } from '../../../../src/model/symbol.ts';
import { findTypeSides } from '../../../../src/model/type-uses.ts';
import type { Files, Sdk } from './generator.ts';

/** What we show, and the generated text that has to hold it. */
type Claim = [shown: string, generated: string];

/** Each name, import path or signature of ours that the generated SDKs do not have. */
export function misnamed(release: Release, { go = {}, nodejs = {}, python = {} }: Sdk): string[] {
  const claims = {
    Go: goClaims(release, go),
    TypeScript: typescriptClaims(release, nodejs),
    Python: pythonClaims(release, python),
  };
  return Object.entries(claims).flatMap(([language, list]) =>
    list.flatMap(([shown, generated]) =>
      bare(generated).includes(bare(shown)) ? [] : `${language} has no ${shown}`,
    ),
  );
}

/** Pages leave out packages and `Input` wrappers, and lay out code in their own way. */
function bare(code: string): string {
  return code
    .replace(/\(o (\S+), e error\)/g, '($1, error)')
    .replace(/\b\w+\.(?=[A-Za-z])|Input<| \| undefined|[>']/g, '')
    .replace(/\binterface\{\}/g, 'any')
    .replace(/,\s*\)/g, ')')
    .replace(/\s+/g, ' ')
    .replace(/\( /g, '(');
}

function declarationsOf(spelling: Spelling, symbol: ApiSymbol): string[] {
  const snippets = [spelling.signature(symbol)];
  if (isResource(symbol)) {
    if (symbol.state) snippets.push(spelling.lookupSignature(symbol));
    snippets.push(...symbol.methods.map((method) => spelling.methodSignature(symbol, method)));
  }
  return snippets.flatMap((snippet) => snippet?.code.split('\n\n') ?? []);
}

/** Generators leave out unused types, and forget the `Args` of one that only a method needs. */
function usedTypes(release: Release) {
  const methods = release.symbols.filter(isResource).flatMap((resource) => resource.methods);
  const ofMethods = reachableTypes(release, typesOf(methods.flatMap(({ inputs }) => inputs)));
  const { output } = findTypeSides(release);
  const used = reachableTypes(release, release.symbols.flatMap(typeRefsOf));
  return [...used].filter((type) => output.has(type) || !ofMethods.has(type));
}

function goClaims(release: Release, packages: Files): Claim[] {
  const spelling = goSpelling(release);
  return [...release.symbols, ...usedTypes(release)].flatMap((owner): Claim[] => {
    const path = importPath(release, owner.module);
    const text = packages[path];
    if (text === undefined) return [[`package ${path}`, '']];
    const fields =
      'inputs' in owner ? [...owner.inputs, ...owner.outputs] : propertiesOfType(owner);
    const isPositional = 'positional' in owner && owner.positional;
    return [
      ...('inputs' in owner
        ? declarationsOf(spelling, owner)
        : [`type ${spelling.typeName(owner, 'output')} `]),
      ...(isPositional ? [] : fields).map(
        (it) => ` ${spelling.propertyName(it, { owner, side: 'input' })} `,
      ),
      ...(owner.kind === 'enum'
        ? owner.members.map((it) => `${spelling.enumMemberName(owner, it)} = `)
        : []),
    ].map((shown) => [shown, text]);
  });
}

/** The package and its modules are checked by the calls that compile. */
function typescriptClaims(release: Release, files: Files): Claim[] {
  const spelling = typescriptSpelling(release);
  const text = Object.values(files).join('\n');
  return [
    ...release.symbols
      .flatMap((symbol) => declarationsOf(spelling, symbol))
      .map((code) => code.replace(/^new \w+/, 'constructor')),
    ...usedTypes(release).map(
      (type) =>
        `${type.kind === 'enum' ? 'const' : 'interface'} ${spelling.typeName(type, 'output')} `,
    ),
  ].map((shown) => [shown, text]);
}

/** Python's parameters are shown more simply than they are declared, so only names and results count. */
function pythonClaims(release: Release, files: Files): Claim[] {
  const spelling = pythonSpelling(release);
  return [...release.symbols, ...usedTypes(release)].flatMap((owner): Claim[] => {
    const folder = [python.packageName(release), python.modulePath(release, owner.module)]
      .filter(Boolean)
      .join('.')
      .replaceAll('.', '/');
    const text = Object.entries(files)
      .flatMap(([path, code]) => (path.replace(/\/[^/]+$/, '') === folder ? code : []))
      .join('\n');
    if (!('inputs' in owner)) {
      const members = owner.kind === 'enum' ? owner.members : [];
      return [
        `class ${spelling.typeName(owner, 'output')}`,
        ...members.map((it) => ` ${spelling.enumMemberName(owner, it)} = `),
      ].map((shown) => [shown, text]);
    }
    const methods = isResource(owner) ? owner.methods : [];
    return [
      `${isResource(owner) ? 'class' : 'def'} ${spelling.symbolName(owner)}(`,
      ...owner.inputs.map((it) => `${spelling.propertyName(it, { owner, side: 'input' })}: `),
      ...methods.map((method) => `def ${spelling.methodName(method)}(`),
      ...methods.flatMap((method) =>
        isResource(owner)
          ? (/ -> (Output\[|\w+\.\w+Result)/.exec(
              spelling.methodSignature(owner, method)?.code ?? '',
            )?.[0] ?? [])
          : [],
      ),
    ].map((shown) => [shown, text]);
  });
}
