import { afterAll, expect, it } from 'vitest';
import { sampleOperator, Workspace } from '../../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

function hiding(name: string): void {
  const versions = JSON.stringify([sampleOperator]);
  const text = `providers:\n  demo:\n    versions: ${versions}\n    hide:\n      - ${name}\n`;
  workspace.write('provdoc.yaml', text);
}

it('hides a kind in every API version, and notices a change of the list', async () => {
  hiding('RotationPolicy.spec.schedule');
  expect((await workspace.run('explain', 'v1beta1/SyncedSecret')).status).toBe(0);
  const validated = await workspace.run('validate', `${sampleOperator}/examples/rotation.yaml`);
  expect(validated.stdout).toContain('No errors in 1 object');
  hiding('SyncedSecret');
  expect((await workspace.run('explain', 'v1beta1/SyncedSecret')).status).toBe(1);
});

it('refuses a name that hides nothing', async () => {
  hiding('Vault.spec.replcas');
  const { status, stderr } = await workspace.run('explain', 'Vault');
  expect(status).toBe(2);
  expect(stderr).toMatch(/provdoc\.yaml: line 5: .*\n.*Did you mean ".*Vault\.spec\.replicas"/);
});
