import { InputError } from '../../model/problem.ts';
import { isFile, segmentsOf } from './files.ts';
import { goInputsOf } from './go-modules.ts';
import { openHelmChart } from './chart/pull.ts';
import { isLocal, openLocal, pathOf } from './local.ts';
import { openNpm } from './npm.ts';
import { projectFileIn } from './pulumi-project/project-file.ts';
import { openPypi } from './pypi.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from './source.ts';
import { openLockFile } from './terraform/lock.ts';
import { openModule } from './terraform/module.ts';
import { openTerraform } from './terraform/provider.ts';
import { isUrl, openUrl } from './url.ts';

/** `git://` is also an address of git's own. The name of a tag cannot hold a colon. */
const gitSpelling = /^(?:git:(?!\/\/))?([^#]+)#([^:]+)(?::(.*))?$/i;

/** A request in which `git:URL#TAG[:PATH]` is spelled out as the configuration has it. */
export function withGitSelection(request: SourceRequest): SourceRequest {
  if (request.git || !/^git:/i.test(request.source)) return request;
  const [, source, tags, written = ''] = gitSpelling.exec(request.source) ?? [];
  const segments = segmentsOf(written);
  if (source && tags && !/^git:$/i.test(source) && !segments.includes('..')) {
    return { ...request, source, git: { tags, path: segments.join('/') } };
  }
  // It is not quoted, since it may hold credentials.
  throw new InputError({
    ...request.origin,
    message: 'A git: source needs an address and a tag, and its path must lie in the repository.',
    hint: 'Write git:URL#TAG or git:URL#TAG:PATH, as in git:https://example.com/shop.git#v1.2.0:config/crd.',
  });
}

/** The files of each release that a source holds. */
export async function openSource(
  written: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  if (written.open) return written.open(context);
  const request = withGitSelection(written);
  if (request.git) {
    // It brings a tar writer and a pattern engine, which other sources do without.
    const { openRepository } = await import('./git/index.ts');
    return openRepository(request, request.git, context);
  }
  const project = pulumiProjectOf(request);
  if (project) {
    // It brings a TOML parser, which other sources do without.
    const { openPinned } = await import('./pulumi-project/index.ts');
    return openPinned(project, request, context);
  }
  if (isLocal(request)) return (isLockFile(request) ? openLockFile : openLocal)(request, context);
  if (isUrl(request)) return openUrl(request, context);
  if (/^npm:/i.test(request.source)) return openNpm(request, context);
  if (/^pypi:/i.test(request.source)) return openPypi(request, context);
  if (/^terraform:/i.test(request.source)) return openTerraform(request, context);
  if (/^(oci|helm):/i.test(request.source)) return openHelmChart(request, context);
  if (/^module:/i.test(request.source)) return openModule(request, context);
  // Only the scheme is quoted, since the rest may hold credentials.
  const [scheme] = request.source.split(':');
  throw new InputError({
    ...request.origin,
    message: `Sources that start with "${scheme}:" are not supported.`,
    hint: 'Name a path, an http(s) URL, an npm: or pypi: package, a terraform: provider, an oci:// or helm: chart, or a module: of a registry. Write a git repository as git:URL#TAG.',
  });
}

function pulumiProjectOf(request: SourceRequest): string | undefined {
  return !request.implicit && isLocal(request) ? projectFileIn(pathOf(request)) : undefined;
}

/** A copy may be called `old.lock.hcl`. */
function isLockFile(request: SourceRequest): boolean {
  return request.source.endsWith('.lock.hcl') && isFile(pathOf(request));
}

export function namesPins(source: string): boolean {
  return /^pins:/i.test(source);
}

/** The absolute path on this machine that a source reads. */
export function localPathOf(request: SourceRequest): string | undefined {
  return !request.open && !withGitSelection(request).git && isLocal(request)
    ? pathOf(request)
    : undefined;
}

/** What compiling a checkout reads, which may lie outside it. */
export function codePathsOf(request: SourceRequest): string[] {
  const path = request.schema === 'build' ? localPathOf(request) : undefined;
  return path ? goInputsOf(path) : [];
}

/** The folder on this machine whose tags and commit a source may depend on. */
export function localRepositoryOf(request: SourceRequest): string | undefined {
  const selected = withGitSelection(request);
  return isLocal(selected) ? pathOf(selected) : undefined;
}

/** As in `npm:@pulumi/random@4.18.4` and `pypi:pulumi-random==4.18.4`. */
const exactPackage =
  /^(?:npm|pypi|terraform|helm|oci|module):.+(?:@|==|:)v?\d+\.\d+\.\d+[\w.+-]*$/i;

/** Whether a source holds the same for as long as nothing at its `localPathOf` or `codePathsOf` changes. */
export function isPinned(request: SourceRequest): boolean {
  const { git, source } = withGitSelection(request);
  if (git) return !/[*?]/.test(git.tags);
  // A project's versions may come from a lock file above it, or be ranges.
  if (pulumiProjectOf(request)) return false;
  return isLocal(request) || exactPackage.test(source);
}
