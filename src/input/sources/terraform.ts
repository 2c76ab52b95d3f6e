import { InputError } from '../../model/problem.ts';
import { withoutCredentials } from './credentials.ts';
import type { ReleaseFiles, SourceContext, SourceKind, SourceRequest } from './source.ts';
import { exactProvider, openProvider } from './terraform-provider.ts';

/** A provider of the user's Terraform or OpenTofu registry. */
export const terraformSource: SourceKind = {
  matches: ({ source }) => /^terraform:/i.test(source),
  open,
};

async function open(request: SourceRequest, context: SourceContext): Promise<ReleaseFiles[]> {
  const [, address = '', version = ''] = /^terraform:([^@]*)@v?(.*)$/i.exec(request.source) ?? [];
  const provider = exactProvider(address, version);
  if (provider) return [await openProvider(provider, request.relativeTo, context)];
  throw new InputError({
    ...request.origin,
    message: `"${withoutCredentials(request.source)}" must name a provider and its exact version.`,
    hint: 'Write terraform:[HOST/]NAMESPACE/NAME@VERSION, as in terraform:hashicorp/random@3.9.0.',
  });
}
