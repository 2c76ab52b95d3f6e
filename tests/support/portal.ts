import path from 'node:path';
import type { Workspace } from './provdoc.ts';

const sample = (folder: string) => path.join(import.meta.dirname, '../..', folder);
const text = (description: string) => ({ type: 'string', description });
const ref = (name: string) => ({ $ref: `#/types/mesh:index:${name}` });
const byToken = (symbols: Record<string, object>) =>
  Object.fromEntries(
    Object.entries(symbols).map(([name, symbol]) => [`mesh:index:${name}`, symbol]),
  );

/** As a provider that is bridged from Terraform. Its names are parts of one another. */
const mesh = (resources: Record<string, object>) => ({
  name: 'mesh',
  displayName: 'Mesh',
  description: 'A Pulumi package for creating and managing mesh resources.',
  provider: { inputProperties: { address: text('Where the agent listens.') } },
  resources: byToken({
    AgentService: {},
    Service: {
      description: '> [!WARNING]\n> Registering twice overwrites the dynamic entry.',
      inputProperties: {
        namespace: text('Where it is registered.'),
        route: ref('Route'),
        weight: { ...text('Its share.'), deprecationMessage: 'Balance with splitters instead.' },
      },
    },
    AclAuthMethod: {},
    AclBindingRule: { inputProperties: { authMethod: text('What it binds.') } },
    Namespace: {},
    ServiceCluster: { isComponent: true },
    ...resources,
  }),
  functions: byToken({ getService: {}, getServiceHealth: {} }),
  types: {
    'mesh:index:Route': {
      type: 'object',
      properties: { prefix: text('What a path starts with.'), fallback: ref('Route') },
    },
  },
});

export const portalPages = {
  vault: 'lockbox/latest/resources/Vault/',
  policy: 'lockbox/latest/resources/access/Policy/',
  getSecret: 'lockbox/latest/functions/getSecret/',
  kind: 'operator/latest/resources/lockbox.example.com/v1/Vault/',
  service: 'mesh/latest/resources/Service/',
};

/** Builds a small site of several providers and releases, and gives its folder. */
export function buildPortal(workspace: Workspace, base: string): Promise<string> {
  const intention = { inputProperties: { verdict: text('Allow or deny.') } };
  workspace.write('schemas/mesh/1.0.0/schema.json', mesh({ Intention: intention }));
  workspace.write('schemas/mesh/2.0.0/schema.json', mesh({}));
  workspace.write('provdoc.yaml', {
    providers: {
      lockbox: {
        versions: [sample('schemas/lockbox/1.2.0')],
        guides: sample('docs/sample-guides'),
      },
      operator: { versions: [sample('schemas/lockbox-operator/0.4.0')] },
    },
  });
  return workspace.build('--base', base);
}
