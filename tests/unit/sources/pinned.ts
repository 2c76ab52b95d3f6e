import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { tgz, zip } from './archives.ts';
import { open } from './open.ts';
import { project } from './project.ts';
import { setEnvironment } from './server.ts';

const nodeSdk = tgz({
  'package/package.json': '{"name":"box","version":"1.0.0","pulumi":{"resource":true}}',
});
const pythonSdk = await zip({
  'box/pulumi-plugin.json': '{}',
  'pulumi_box-1.0.0.dist-info/WHEEL': 'Wheel-Version: 1.0',
  'pulumi_box-1.0.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: pulumi-box\nVersion: 1.0.0',
});

/** Each notes where it is sent, and has every package. */
const programs = {
  'bin/npm': `#!/bin/sh
here=$(dirname "$0") file=sdk.tgz
for it; do case $it in
  --pack-destination=*) to=\${it#*=} ;;
  *registry=*|http*) where=$it ;;
  pulumi-helpers@*) file=library.tgz ;;
esac; done
echo "\${where:-own}" >> "$here/asked"; cp "$here/$file" "$to"`,
  'bin/pip': `#!/bin/sh
here=$(dirname "$0")
[ "$2" = --help ] && echo '(default https://127.0.0.1:9/public)' && exit
for it; do case $it in --dest=*) to=\${it#*=} ;; esac; done
if [ "$PIP_NO_INDEX" ]; then where="files $PIP_FIND_LINKS"; else where=$PIP_INDEX_URL; fi
echo "\${where:-own}" >> "$here/asked"; cp "$here/sdk.whl" "$to"`,
};

/** What the Pulumi project in `app` gives, and the registries that npm or pip would have asked. */
export async function pinned(runtime: string, files: Record<string, string>) {
  const root = project({
    ...programs,
    'bin/asked': '',
    'bin/sdk.tgz': nodeSdk,
    'bin/library.tgz': tgz({ 'package/package.json': '{}' }),
    'bin/sdk.whl': pythonSdk,
    '.git/HEAD': '',
    'app/Pulumi.yaml': `runtime: ${runtime}`,
    ...files,
  });
  for (const path of Object.keys(programs)) chmodSync(join(root, path), 0o755);
  setEnvironment({
    PATH: [join(root, 'bin'), process.env.PATH].join(delimiter),
    PIP_INDEX_URL: undefined,
    PIP_NO_INDEX: undefined,
    PIP_FIND_LINKS: undefined,
  });
  const { labels, warnings } = await open(root, 'app');
  return {
    sources: labels.map((label) => label.replace(/(?<=\.\d)\/.*/, '')),
    warnings,
    asked: readFileSync(join(root, 'bin/asked'), 'utf8').trim().split('\n'),
  };
}
