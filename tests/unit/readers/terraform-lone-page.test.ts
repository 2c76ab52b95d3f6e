import { expect, test } from 'vitest';
import { readTerraformDocs } from '../../../src/input/readers/terraform-docs/index.ts';

test('reads a data source whose page lies beside the index', () => {
  const path = 'website/docs/data_source.html.md';
  const text =
    '# Shop\n\n```hcl\ndata "shop" "a" {}\n```\n\n## Argument Reference\n\n* `url` - (Required) A URL.\n';
  const [release] = readTerraformDocs({
    files: [],
    documents: [],
    companions: [{ path, label: path, text: () => text }],
    warn: ({ message }) => expect.fail(message),
  });
  expect(release?.symbols).toContainEqual(
    expect.objectContaining({ kind: 'dataSource', name: 'shop' }),
  );
});
