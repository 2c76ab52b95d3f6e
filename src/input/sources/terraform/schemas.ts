import { ensure } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import { compareVersions } from '../../../model/version.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from '../source.ts';
import { buildProvider } from './build.ts';
import { type InstalledProgram, programFor } from './program.ts';
import { exactProvider, openProvider } from './provider.ts';
import { ToolError } from '../tool.ts';

/** What would fail for every release: a host that does not answer, or an entry in `dev_overrides`. */
const outagePattern =
  /could not connect|request failed|dial tcp|(i\/o|handshake) timeout|deadline exceeded|a development build/i;

/** Gives each release the schema that its entry's `schema` asks for, or leaves it to its docs. */
export async function withSchemas(
  releases: ReleaseFiles[],
  request: SourceRequest,
  shared: SourceContext,
): Promise<ReleaseFiles[]> {
  const { schema, relativeTo: cwd, origin } = request;
  if (schema === undefined) return releases;
  const context = withoutRepeats(shared);
  const address = schema.replace(/^terraform:/, '');
  let found: Promise<InstalledProgram> | undefined;
  const findProgram = () => (found ??= programFor(address, { label: schema, cwd }));

  async function schemaOf(release: ReleaseFiles, version: string) {
    if (schema === 'build') return buildProvider(release, request, context, findProgram);
    const provider = exactProvider(address, version);
    if (provider) return openProvider(provider, cwd, context, findProgram);
    const reason = 'A registry has only exact versions. For a checkout, write `schema: build`.';
    throw new ToolError(release.label, reason);
  }

  const failures = new Map<string, { reason: string; versions: string[] }>();
  const opening = releases.map(async (release) => {
    const version = (request.version ?? release.version)?.replace(/^v(?=\d)/, '') ?? release.label;
    try {
      const { files, gap } = await schemaOf(release, version);
      const examples = release.files.filter(({ path }) => /^examples\/.*\.(tf|hcl|sh)$/.test(path));
      return { ...release, files: [...files, ...examples], gap };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const reason = error instanceof ToolError ? error.reason : error.message;
      const kind = reason.replace(/\d+\.\d+\.\d+\S*/g, '');
      ensure(failures, kind, () => ({ reason, versions: [] })).versions.push(version);
      return release;
    }
  });
  // All must end before the scratch folder is removed.
  await Promise.allSettled(opening);
  for (const { reason, versions } of failures.values()) {
    const message = `\`schema: ${schema}\` gave nothing for ${inBrief(versions)}: ${reason}`;
    const hint = 'Such a release is read from its own files, and is tried again next time.';
    shared.warn({ ...origin, message, hint, mayPass: true });
  }
  return Promise.all(opening);
}

/** Says each thing once, and starts no download after a host was out of reach. */
function withoutRepeats(context: SourceContext): SourceContext {
  const said = new Set<string>();
  let outage: InputError | undefined;
  return {
    ...context,
    warn: (problem) => {
      if (!said.has(problem.message)) context.warn(problem);
      said.add(problem.message);
    },
    queue: (download) =>
      context.queue(async () => {
        if (outage) throw outage;
        return download().catch((error: unknown) => {
          if (!(error instanceof InputError && outagePattern.test(error.message))) throw error;
          throw (outage ??= error);
        });
      }),
  };
}

function inBrief(versions: string[]): string {
  const sorted = versions.toSorted(compareVersions);
  if (sorted.length <= 5) return sorted.join(', ');
  return `${sorted.length} releases between ${sorted[0]} and ${sorted.at(-1)}`;
}
