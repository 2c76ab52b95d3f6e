import { dirname, resolve } from 'node:path';
import { InputError } from '../../../model/problem.ts';
import { parseJson } from '../../readers/documents/json.ts';
import { asText, at } from '../../readers/documents/values.ts';
import { withoutCredentials } from '../credentials.ts';
import { displayPath } from '../files.ts';
import { openNpm } from '../npm.ts';
import { openPypi } from '../pypi.ts';
import { allOpened } from '../refusals.ts';
import type { Registry } from '../registries.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from '../source.ts';
import { chosenAmong } from '../choose-pin.ts';
import { type Dependency, findUp, isNodeSdk, readYaml } from './manifests.ts';
import { nodeDependencies } from './node.ts';
import { pythonDependencies } from './python.ts';

interface Runtime {
  /** `options` are those of the runtime in Pulumi.yaml. */
  dependencies: (folder: string, options: unknown) => Dependency[];
  open: typeof openNpm;
  source: (name: string, version: string) => string;
  howToPin: string;
}

const node: Runtime = {
  dependencies: nodeDependencies,
  open: openNpm,
  source: (name, version) => `npm:${name}@${version}`,
  howToPin:
    'Give it an exact version, or install with npm, pnpm, Yarn or Bun to write a lock file.',
};

const python: Runtime = {
  dependencies: pythonDependencies,
  open: openPypi,
  source: (name, version) => `pypi:${name}==${version}`,
  howToPin: 'Give it an exact version with ==, or write a lock file with uv or Poetry.',
};

const bun: Runtime = {
  ...node,
  dependencies: (folder) => nodeDependencies(folder, { packagemanager: 'bun' }),
};

const runtimes = new Map(Object.entries({ nodejs: node, bun, python }));

/** Pulumi's own packages that are no providers, so they need no pin and no download. */
const library = /^(@pulumi\/pulumi|pulumi|(@pulumi\/|pulumi-)(policy|esc-sdk|eslint-plugin))$/;

const hint = 'Name the schema of each provider, or its npm: or pypi: package.';

/** The SDKs of the providers that the project with this Pulumi.yaml depends on directly. */
export async function openPinned(
  path: string,
  request: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const { runtime, candidates } = readProject(path);
  const providers = await openSdks(
    chosenAmong(candidates, providerName, request),
    runtime,
    context,
  );
  if (providers.length > 0) return providers;
  const message = 'This project pins no Pulumi provider.';
  throw new InputError({ file: displayPath(path), message, hint });
}

/** A project's packages that may be providers, each to be fetched by itself. */
export function packagesOf(path: string) {
  const { runtime, candidates } = readProject(path);
  return candidates.map((it) => ({
    name: it.name,
    version: it.version,
    open: (context: SourceContext) => openSdks([it], runtime, context),
  }));
}

function readProject(path: string) {
  const [project] = readYaml(path);
  const file = displayPath(path);
  const runtime = runtimes.get(
    asText(at(project, 'runtime', 'name') ?? at(project, 'runtime')) ?? '',
  );
  if (!runtime) {
    const message = 'Pinned providers are read only from Node.js and Python projects.';
    throw new InputError({ file, place: 'runtime', message, hint });
  }
  const program = resolve(dirname(path), asText(at(project, 'main')) ?? '');
  const candidates = runtime
    .dependencies(program, at(project, 'runtime', 'options'))
    .filter(mayBeProvider);
  return { runtime, candidates };
}

async function openSdks(chosen: Dependency[], runtime: Runtime, context: SourceContext) {
  const opened = await allOpened(
    pinsOf(chosen, runtime, context).map((pin) =>
      runtime.open(pin.request, context, pin.registries),
    ),
  );
  return opened.flat().filter(isProviderSdk);
}

/** `pulumi package add` writes its SDKs to `sdks/`. */
function mayBeProvider({ name, usesPulumi = false }: Dependency): boolean {
  return !library.test(name) && (usesPulumi || /pulumi|^(\.\/)?sdks\//.test(name));
}

function providerName({ name }: Dependency): string {
  return name.replace(/^(.*\/)?(.*pulumi\w*-)?/, '');
}

function pinsOf(dependencies: Dependency[], runtime: Runtime, { warn }: SourceContext) {
  const pins = new Map<string, { request: SourceRequest; registries: Registry[] }>();
  const problems = [];
  for (const { name, file, version, isElsewhere, registries = [] } of dependencies) {
    const origin = { file: displayPath(file), place: withoutCredentials(name) };
    if (isElsewhere) {
      const message = 'This package is left out, as it does not come from a registry.';
      warn({ ...origin, message, hint: 'If it is a provider, name its folder as a source.' });
    } else if (version === undefined) {
      const message = 'This package is not pinned to one version.';
      problems.push({ ...origin, message, hint: runtime.howToPin });
    } else if (registries.some(({ url }) => url !== undefined && !isAddress(url))) {
      // npm would fall back to its default registry.
      const message = 'The registry that the project names for this package is no URL.';
      const hint = 'Check its address, and set each variable in it.';
      problems.push({ ...origin, message, hint });
    } else {
      const source = runtime.source(name, version);
      // npm takes its credentials from the .npmrc of the folder that it runs in.
      const relativeTo = dirname(findUp(dirname(file), '.npmrc') ?? file);
      pins.set(source, { request: { source, origin, relativeTo }, registries });
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return [...pins.values()];
}

function isAddress(url: string): boolean {
  return /^(https?|file):\/\//i.test(url) && URL.canParse(url) && !url.includes('${');
}

/** A library of components or helpers is named like a provider, but declares no plugin. */
function isProviderSdk({ files }: ReleaseFiles): boolean {
  return files.some((file) =>
    file.path === 'package.json'
      ? isNodeSdk(parseJson(file.text(), file.label))
      : /(^|\/)(pulumi-plugin\.json|_utilities\.py)$/.test(file.path),
  );
}
