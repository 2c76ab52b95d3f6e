import { InputError } from '../../../model/problem.ts';
import type { Mapping } from '../documents/mapping.ts';

/** Every provider's address and schema. Documents of other formats hold none. */
export function providersIn(documents: Mapping[]): [address: string, schema: Mapping][] {
  const exports = documents.filter(isSchemaExport);
  const providers = exports.flatMap((document) => {
    checkFormatVersion(document);
    return document.mapping('provider_schemas').entries();
  });

  const [first] = exports;
  if (first && providers.length === 0 && exports.length === documents.length) {
    throw new InputError(
      first.problem(
        'This schema holds no providers.',
        'Export it again in a folder whose configuration requires one, after `terraform init`.',
        'provider_schemas',
      ),
    );
  }
  return providers;
}

/** Plans and states have a `format_version` too, but never that alone. */
function isSchemaExport(document: Mapping): boolean {
  if (document.has('provider_schemas')) return true;
  return document.has('format_version') && document.keys().length === 1;
}

function checkFormatVersion(document: Mapping): void {
  const version = document.text('format_version') ?? '1';
  if (Number.parseInt(version, 10) < 2) return;
  throw new InputError(
    document.problem(
      `Format version "${version}" is not supported.`,
      'Export the schema with a release of Terraform or OpenTofu that writes version 0.x or 1.x.',
      'format_version',
    ),
  );
}
