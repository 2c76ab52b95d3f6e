import { languageIds, type LanguageId } from '../../../model/language.ts';
import { compareNames } from '../../../model/order.ts';
import type { Compatibility, PulumiPackage, Renames } from '../../../model/pulumi.ts';
import { nonEmpty } from '../defined.ts';
import type { Mapping } from '../documents/mapping.ts';

const compatibilities: Compatibility[] = ['tfbridge20', 'kubernetes20'];

/** The languages that a hand-written SDK member exists in; nothing when it exists in all. */
export function overlayLanguagesOf(spec: Mapping): LanguageId[] | undefined {
  if (!spec.flag('isOverlay')) return undefined;
  const listed = spec.texts('overlaySupportedLanguages');
  const languages = languagesNamed(listed);
  return nonEmpty(languages);
}

function languagesNamed(names: string[]): LanguageId[] {
  return languageIds.filter((id) => names.includes(id === 'typescript' ? 'nodejs' : id));
}

export function readPulumiPackage(schema: Mapping): PulumiPackage {
  const language = schema.mapping('language');
  const nodejs = language.mapping('nodejs');
  const python = language.mapping('python');
  const go = language.mapping('go');
  const csharp = language.mapping('csharp');
  const java = language.mapping('java');
  const languages = languagesNamed(language.keys()).filter((id) => id !== 'yaml' && id !== 'hcl');
  return {
    sdks: languages.length > 0 ? { languages } : undefined,
    namespace: schema.text('namespace'),
    pluginServer: schema.text('pluginDownloadURL'),
    baseProvider: readBaseProvider(schema.mapping('parameterization').mapping('baseProvider')),
    supportsPack:
      schema.mapping('meta').flag('supportPack') || schema.has('parameterization') || undefined,
    nodejs: {
      packageName: nodejs.text('packageName'),
      moduleToPackage: renames(nodejs, 'moduleToPackage'),
      compatibility: compatibilityOf(nodejs),
      disableUnionOutputTypes: nodejs.flag('disableUnionOutputTypes'),
      liftSingleValueMethodReturns: nodejs.flag('liftSingleValueMethodReturns'),
    },
    python: {
      packageName: python.text('packageName'),
      moduleNameOverrides: renames(python, 'moduleNameOverrides'),
      inputClassesOnly: python.text('inputTypes') === 'classes' || undefined,
      compatibility: compatibilityOf(python),
      liftSingleValueMethodReturns: python.flag('liftSingleValueMethodReturns'),
    },
    go: {
      importBasePath: go.text('importBasePath'),
      importPathPattern: go.text('importPathPattern'),
      modulePath: go.text('modulePath'),
      rootPackageName: go.text('rootPackageName'),
      moduleToPackage: renames(go, 'moduleToPackage'),
      packageImportAliases: renames(go, 'packageImportAliases'),
      liftSingleValueMethodReturns: go.flag('liftSingleValueMethodReturns'),
      generics: go.text('generics'),
      disableFunctionOutputVersions: go.flag('disableFunctionOutputVersions'),
      disableObjectDefaults: go.flag('disableObjectDefaults'),
      generateExtraInputTypes: go.flag('generateExtraInputTypes'),
      generateResourceContainerTypes: go.flag('generateResourceContainerTypes'),
    },
    csharp: {
      rootNamespace: csharp.text('rootNamespace'),
      namespaces: renames(csharp, 'namespaces'),
      compatibility: compatibilityOf(csharp),
      liftSingleValueMethodReturns: csharp.flag('liftSingleValueMethodReturns'),
    },
    java: {
      basePackage: java.text('basePackage'),
      packages: renames(java, 'packages'),
      liftSingleValueMethodReturns: java.flag('liftSingleValueMethodReturns'),
    },
  };
}

/** A `version`, without the `v` that it may start with. */
export function versionOf(spec: Mapping): string | undefined {
  return spec
    .text('version')
    ?.trim()
    .replace(/^v(?=\d)/i, '');
}

function readBaseProvider(spec: Mapping): PulumiPackage['baseProvider'] {
  const name = spec.text('name');
  return name === undefined ? undefined : { name, version: versionOf(spec) };
}

function compatibilityOf(block: Mapping): Compatibility | undefined {
  const written = block.text('compatibility');
  return compatibilities.find((known) => known === written);
}

function renames(block: Mapping, key: string): Renames | undefined {
  const names = block.mapping(key);
  const pairs = names
    .keys()
    .sort(compareNames)
    .map((from): Renames[number] => [from, names.text(from) ?? '']);
  return nonEmpty(pairs);
}
