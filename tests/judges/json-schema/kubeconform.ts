import { join } from 'node:path';
import { execa } from 'execa';
import { installed, toolsDir } from '../tools.ts';

/** Where `generate --format json-schema --out schemas` puts a kind. */
export const schemaLocation = 'schemas/{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json';

/** The path of the program. Needs Go. */
export async function kubeconform(): Promise<string> {
  const bin = await installed(toolsDir, 'kubeconform-0.7.0', (GOBIN) =>
    execa('go', ['install', 'github.com/yannh/kubeconform/cmd/kubeconform@v0.7.0'], {
      env: { GOBIN },
    }),
  );
  return join(bin, 'kubeconform');
}
