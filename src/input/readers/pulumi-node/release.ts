import { posix } from 'node:path';
import { type Knowledge, knownAs } from '../../../model/knowledge.ts';
import { propertiesOf } from '../../../model/lookup.ts';
import type { Warn } from '../../../model/problem.ts';
import type { Renames } from '../../../model/pulumi.ts';
import type { Release } from '../../../model/release.ts';
import type { ApiSymbol } from '../../../model/symbol.ts';
import type { NamedType, TypeRef } from '../../../model/types.ts';
import { markReplacement } from '../pulumi-sdk/members.ts';
import { assembleRelease, pulumiPackage } from '../pulumi-sdk/release.ts';
import { contentsOf } from './contents.ts';
import type { NodePackage } from './layout.ts';
import { linkReferences } from './link.ts';
import { copyOfEnum, copyOfProperties, copyOfSymbol } from '../copies.ts';
import { readManifest } from './manifest.ts';
import { identifySymbols, packageNameIn } from './naming.ts';
import { hasBareInputs, mergeVariants } from './object-types.ts';
import { copySecrets } from './resources.ts';

/** Nothing when the files are no Pulumi SDK. */
export function readRelease(sdk: NodePackage, warn: Warn): Release | undefined {
  const { classes, variants, enums, configuration, symbols, firstFile } = declaredIn(sdk);
  const isSdk =
    symbols.length > 0 ||
    variants.some(({ takesOutputs, side }) => takesOutputs || side === 'outputs');
  if (!isSdk) return undefined;

  const file = (sdk.manifest?.file ?? firstFile)?.label ?? '';
  const { about, packageName, name: pluginName, ...plugin } = readManifest(sdk.manifest);
  const { certain, likely } = packageNameIn(symbols);
  const name = certain ?? pluginName ?? likely ?? posix.basename(packageName ?? 'sdk');
  const isNameGuessed = (certain ?? pluginName ?? likely ?? packageName) === undefined || undefined;
  const lacksCode = symbols.some(({ token }) => token === '');
  if (lacksCode) {
    warn({
      file,
      message:
        'Some `.d.ts` files have no `.js` beside them, so their tokens are guesses, and their defaults, secrets and aliases are not shown.',
      hint: 'Name a folder or package that holds both.',
    });
  }

  const locals = [...symbols, ...enums].map((member) => ({
    member,
    folder: member.module,
    name: member.name,
  }));
  const scheme = identifySymbols(symbols, name);
  const isBare = hasBareInputs(variants) ?? scheme.bridged;
  const objects = mergeVariants(variants, scheme, isBare);
  for (const type of enums) Object.assign(type, scheme.guessType(type.module, type.name));
  const types: NamedType[] = [...new Set(objects.values()), ...enums];
  linkReferences({ symbols, types, configuration }, targetsOf(objects, locals));

  const byToken = new Map(types.map((type) => [type.token, type]));
  for (const { resource, replaceOnChanges } of classes) {
    const own = propertiesOf({ ...resource, methods: [] });
    for (const path of replaceOnChanges) markReplacement(own, path, byToken);
    if (resource.kind === 'provider') copySecrets(resource.inputs, configuration);
  }

  const mode = name === 'kubernetes' ? 'kubernetes20' : 'tfbridge20';
  const pulumi = { ...pulumiPackage(isBare ? mode : undefined), ...plugin };
  pulumi.nodejs = {
    ...pulumi.nodejs,
    packageName,
    moduleToPackage: sdk.manifest && renamedModules(locals),
    liftSingleValueMethodReturns: classes.some(({ liftsResults }) => liftsResults) || undefined,
  };
  const known = gapsOf({ isBare, lacksCode });
  const parts = { name, ...about, known, configuration, symbols, types, pulumi };
  return assembleRelease(
    { ...parts, isNameGuessed, format: 'pulumi-node', sdkLanguage: 'typescript' },
    file,
    warn,
  );
}

/** What all the files declare, with copies of what the reading goes on to change. */
function declaredIn({ modules }: NodePackage) {
  const contents = modules.flatMap((module) => {
    const declared = contentsOf(module);
    return declared ? { ...declared, file: module.declarations } : [];
  });
  const classes = contents
    .flatMap((file) => file.classes ?? [])
    .map((it) => ({ ...it, resource: copyOfSymbol(it.resource) }));
  const variants = contents.flatMap((file) => file.variants ?? []);
  const enums = contents.flatMap((file) => file.enums ?? []).map(copyOfEnum);
  const configuration = copyOfProperties(contents.flatMap((file) => file.configuration ?? []));
  const symbols = [
    ...classes.map(({ resource }) => resource),
    ...contents.flatMap((file) => file.functions ?? []).map(copyOfSymbol),
  ];
  return { classes, variants, enums, configuration, symbols, firstFile: contents[0]?.file };
}

/** What an SDK for Node does not tell. */
function gapsOf({ isBare, lacksCode }: { isBare: boolean; lacksCode: boolean }): Knowledge {
  return knownAs('unknown', [
    'integer',
    'requiredConfiguration',
    'outputDefault',
    'externalToken',
    'inputReplace',
    'typescriptRequired',
    isBare && 'outputUnion',
    lacksCode && 'default',
    lacksCode && 'code',
  ]);
}

/** A member, with the folder and name that other files import it by. */
interface Local {
  member: ApiSymbol | NamedType;
  folder: string;
  name: string;
}

function targetsOf(objects: Map<string, NamedType>, locals: Local[]): Map<string, TypeRef> {
  const targets = new Map<string, TypeRef>();
  for (const [reference, { token }] of objects) targets.set(reference, { kind: 'named', token });
  for (const { member, folder, name } of locals) {
    if (member.kind === 'function') continue;
    const kind = member.kind === 'enum' ? 'named' : 'resource';
    for (const origin of member.kind === 'enum' ? ['enums', 'local'] : ['local']) {
      targets.set(posix.join(origin, folder, name), { kind, token: member.token });
    }
  }
  return targets;
}

function renamedModules(locals: Local[]): Renames | undefined {
  const renames = new Map<string, string>();
  for (const { member, folder } of locals) {
    if (folder && member.module.toLowerCase() !== folder) renames.set(member.module, folder);
  }
  return renames.size > 0 ? [...renames] : undefined;
}
