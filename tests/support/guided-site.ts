import path from 'node:path';
import { sampleDir, type Workspace } from './provdoc.ts';

/** The sample with guides and branding, beside a provider that has nothing but a versioned type. */
export function writeGuidedSite(workspace: Workspace, site: string): void {
  const lockbox = {
    versions: ['1.1.0', '1.2.0'].map((version) => path.join(sampleDir, version)),
    guides: path.join(import.meta.dirname, '../../docs/sample-guides'),
  };
  workspace.write('provdoc.yaml', {
    site,
    logo: 'logo.svg',
    accent: '#ffd400',
    repository: 'https://example.com/repository',
    guides: 'guides',
    providers: { lockbox, shapes: { versions: ['shapes.json'] } },
  });
  workspace.write('logo.svg', '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"/>');
  workspace.write(
    'guides/welcome.md',
    '# Welcome\n\nimport <name> and {x}, or see <symbol:Vault>.',
  );
  workspace.write('shapes.json', {
    name: 'shapes',
    version: '1.0.0',
    types: { 'shapes:plane/v1:Point': { type: 'object', properties: { x: { type: 'number' } } } },
  });
}
