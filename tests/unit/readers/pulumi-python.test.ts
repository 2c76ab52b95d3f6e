import { describe, expect, test } from 'vitest';
import * as python from '../../../src/languages/python/names.ts';
import * as typescript from '../../../src/languages/typescript/names.ts';
import { found } from '../languages/spell.ts';
import { NoSchemaError, type Problem } from '../../../src/model/problem.ts';
import { indexOf } from '../../../src/model/lookup.ts';
import type { Release } from '../../../src/model/release.ts';
import type { SourceFile } from '../../../src/model/source-file.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { sourceFile } from '../../support/releases.ts';

function read(files: Record<string, string> | SourceFile[]): Release & { warnings: Problem[] } {
  const warnings: Problem[] = [];
  const list = Array.isArray(files)
    ? files
    : Object.entries(files).map(([path, text]) => sourceFile(path, text));
  const [release] = readReleases(list, (problem) => warnings.push(problem));
  if (!release) throw new Error('The files gave no release.');
  return { ...release, warnings };
}

const getter = (name: string, type: string, wireName = name) => `
    @property
    @pulumi.getter${wireName === name ? '' : `(name="${wireName}")`}
    def ${name}(self) -> ${type}:
        return pulumi.get(self, "${name}")
`;

const typeClass = (kind: 'input' | 'output', name: string, body: string) =>
  `\n@pulumi.${kind}_type\nclass ${name}:${body}`;

const vault = String.raw`from .. import _utilities
from . import outputs
__all__ = ['VaultArgs', 'Vault']
${typeClass(
  'input',
  'VaultArgs',
  getter('door_code', 'pulumi.Input[str]', 'doorCode') +
    getter('kind', 'Optional[pulumi.Input[str]]') +
    getter('lock', "Optional[pulumi.Input['VaultLockArgs']]") +
    getter('size', 'pulumi.Input[Optional[_builtins.int]]'),
)}
${typeClass('input', '_VaultState', getter('door_code', 'Optional[pulumi.Input[str]]', 'doorCode'))}
class Vault(pulumi.CustomResource):
    @overload
    def __init__(__self__, resource_name: str, opts=None):
        """
        Keeps \"\"\"things\"\"\" in C:\\safe.

            indented

        :param str resource_name: The name of the resource.
        """
        ...
    def _internal_init(__self__, resource_name: str, opts=None, door_code=None, size=None):
        pulumi.log.warn("""Vault is deprecated: Use Safe.""")
        if opts.id is None:
            __props__ = VaultArgs.__new__(VaultArgs)
            __props__.__dict__["door_code"] = None if door_code is None else pulumi.Output.secret(door_code)
            __props__.__dict__["kind"] = 'Vault'
            if size is None:
                size = (_utilities.get_env_int('SIZE', 'VAULT_SIZE') or -1)
            if size is not None and not opts.urn:
                pulumi.log.warn("""size is deprecated: It grows.""")
        alias_opts = pulumi.ResourceOptions(aliases=[pulumi.Alias(type_="bank:index/box:Box")])
        secret_opts = pulumi.ResourceOptions(additional_secret_outputs=["doorCode"])
        replace_on_changes = pulumi.ResourceOptions(replace_on_changes=["lock.pins[*]"])
        super(Vault, __self__).__init__('bank:safeRoom/vault:Vault', resource_name, __props__, opts)
    @staticmethod
    def get(resource_name: str, id: pulumi.Input[str], opts=None, door_code=None):
        return Vault(resource_name)
${getter('door_code', 'pulumi.Output[str]', 'doorCode')}
${getter('lock', "pulumi.Output[Optional['outputs.VaultLock']]")}
    def swing(__self__, *, angle: pulumi.Input[float]) -> None:
        __args__ = dict()
        __args__['__self__'] = __self__
        __args__['angle'] = angle
        pulumi.runtime.call('bank:safeRoom/vault:Vault/swing', __args__, res=__self__)
`;

const getVault = `from .. import _utilities
from . import outputs
${typeClass('output', 'GetVaultResult', getter('logs', "Sequence['outputs.GetVaultLogResult']"))}
def get_vault(vault_id: Optional[str] = None, zone: Optional[str] = None, opts=None):
    """
    Finds one.

    :param str vault_id: Which: by id.
           Second line.
    """
    __args__ = dict()
    __args__['vaultID'] = vault_id
    __args__['zone'] = zone
    __ret__ = pulumi.runtime.invoke('bank:safeRoom/getVault:getVault', __args__, typ=GetVaultResult).value
`;

const outputForm = `
def get_vault_output(vault_id: Optional[pulumi.Input[str]] = None,
                     zone: Optional[pulumi.Input[Optional[str]]] = None):
    ...
`;

const sdk = {
  'acme_bank/_utilities.py': '',
  'acme_bank/pulumi-plugin.json': '{"resource": true, "name": "bank"}',
  'acme_bank/saferoom/vault.py': vault,
  'acme_bank/saferoom/get_vault.py': getVault + outputForm,
  'acme_bank/saferoom/_inputs.py': typeClass(
    'input',
    'VaultLockArgs',
    getter('pins', 'pulumi.Input[Sequence[pulumi.Input[int]]]'),
  ),
  'acme_bank/saferoom/outputs.py':
    typeClass('output', 'VaultLock(dict)', getter('pins', 'Sequence[int]')) +
    typeClass('output', 'GetVaultLogResult(dict)', getter('line', 'str')),
};

describe('a whole SDK', () => {
  const release = read(sdk);
  const lock = { kind: 'named', token: 'bank:safeRoom/VaultLock:VaultLock' };

  test('gives a resource with what its code says', () => {
    expect(indexOf(release).resources.get('bank:safeRoom/vault:Vault')).toMatchObject({
      module: 'safeRoom',
      description: 'Keeps """things""" in C:\\safe.\n\n    indented',
      deprecation: 'Use Safe.',
      aliases: ['bank:index/box:Box'],
      inputs: [
        { name: 'doorCode', required: true, secret: true },
        { name: 'kind', constant: 'Vault' },
        { name: 'lock', required: false, type: lock },
        {
          name: 'size',
          default: -1,
          environment: ['SIZE', 'VAULT_SIZE'],
          deprecation: 'It grows.',
        },
      ],
      outputs: [{ name: 'doorCode', secret: true }, { type: lock }],
      state: [{ name: 'doorCode', required: false }],
      methods: [{ name: 'swing', inputs: [{ name: 'angle', required: true }], returns: undefined }],
    });
  });

  test('gives a function, whose required arguments its Output form shows', () => {
    expect(release.symbols[0]).toMatchObject({
      description: 'Finds one.',
      inputs: [
        { name: 'vaultID', required: true, description: 'Which: by id.\nSecond line.' },
        { name: 'zone', required: false },
      ],
    });
    expect(release.known).not.toHaveProperty('requiredArgument');
    expect(read({ 'get_vault.py': getVault }).known?.requiredArgument).toBe('unknown');
  });

  test('makes one type of the classes for each side', () => {
    expect(release.types).toMatchObject([
      { token: 'bank:safeRoom/getVaultLog:getVaultLog' },
      { token: lock.token, properties: [{ name: 'pins', replaceOnChange: 'sdk' }] },
    ]);
    expect(release.pulumi?.python).toMatchObject({
      packageName: 'acme_bank',
      compatibility: 'tfbridge20',
    });
    expect(release.warnings).toEqual([]);
  });

  test('reads the same with Windows line ends', () => {
    const files = Object.entries(sdk).map(([path, text]) =>
      sourceFile(path, text.replaceAll('\n', '\r\n')),
    );
    expect(read(files)).toEqual(release);
  });

  test.each([
    ['acme_bank-1.2.0.dist-info/METADATA', 'Version: 1.2.0\nSummary: Banks.\n\nVersion: 9'],
    ['PKG-INFO', 'Version: 1.2.0\r\nSummary: Banks.\r\n'],
    ['pyproject.toml', '[project]\n  version = "1.2.0"\n  description = "Banks."\n'],
  ])('takes its version and description from %s', (path, text) => {
    expect(read({ ...sdk, [path]: text })).toMatchObject({
      version: '1.2.0',
      description: 'Banks.',
    });
  });

  test('gives settings, with their defaults', () => {
    const vars = `__config__ = pulumi.Config('bank')
class _ExportableConfig(types.ModuleType):
    @property
    def max_tries(self) -> int:
        """
        How often.
        """
        return __config__.get_int('maxTries') or (_utilities.get_env_int('TRIES') or 3)
`;
    expect(read({ ...sdk, 'acme_bank/config/vars.py': vars }).configuration).toMatchObject([
      { name: 'maxTries', type: { name: 'integer' }, default: 3, environment: ['TRIES'] },
    ]);
  });

  test('names the resources that were added by hand', () => {
    const overlay = 'class Chart(pulumi.ComponentResource):\n    pass\n';
    const { warnings } = read({ ...sdk, 'acme_bank/chart.py': overlay });
    expect(warnings).toMatchObject([{ message: expect.stringContaining('Chart') as string }]);
  });
});

test.each([
  ['I_PV4', 'IPv4', 'IPv4'],
  ['HTTPS', 'HTTPS', 'HTTPS'],
  ['STANDARD_LRS', 'Standard_LRS', 'Standard_LRS'],
  ['SKU_1_2', '1.2', 'Sku_1_2'],
  ['READ_ONLY', 'read-only', 'ReadOnly'],
  ['PURE_GOLD', 'Au', 'PureGold'],
])('the enum member %s = "%s" is %s in TypeScript', (constant, value, name) => {
  const release = read({
    '_enums.py': `@pulumi.type_token("bank:index:Sku")\nclass Sku(str, Enum):\n    ${constant} = "${value}"\n`,
  });
  const type = found(release.types.find((it) => it.kind === 'enum'));
  const member = found(type.members[0]);
  expect([typescript.enumMemberName(type, member), python.enumMemberName(type, member)]).toEqual([
    name,
    constant,
  ]);
});

describe('annotations', () => {
  const enums = `@pulumi.type_token("bank:index:Metal")
class Metal(str, Enum):
    PURE_GOLD = "Au"
    """
    Heavy.
    """
`;
  const metal = { kind: 'named', token: 'bank:index:Metal' };
  const string = { kind: 'primitive', name: 'string' };

  test.each([
    ["pulumi.Input[Union[str, 'Metal']]", { kind: 'union', members: [string, metal] }],
    ['pulumi.Input[Union[pulumi.Asset, pulumi.Archive]]', { kind: 'primitive', name: 'asset' }],
    ['Mapping[str, pulumi.Input[builtins.str]]', { kind: 'map', element: string, plain: true }],
    ["pulumi.Input[Union['BarArgs', 'BarArgsDict']]", { kind: 'named', token: 'bank:index:Bar' }],
    ['pulumi.Input["_root_enums.Metal"]', metal],
    [
      "pulumi.Input['pulumi_aws.ec2.Vpc']",
      { kind: 'external', provider: 'aws', target: 'resource', token: 'aws:ec2:Vpc' },
    ],
    ["pulumi.Input['GoneArgs']", { kind: 'unresolved', name: 'Gone' }],
  ])('%s', (annotation, expected) => {
    const inputs = `from . import _enums as _root_enums${typeClass('input', 'BarArgs', getter('x', annotation))}`;
    const { types } = read({ '_enums.py': enums, '_inputs.py': inputs });
    expect(types[0]?.kind === 'object' && types[0].properties[0]?.type).toEqual(expected);
    expect(types[1]).toMatchObject({
      members: [{ name: 'PureGold', value: 'Au', description: 'Heavy.' }],
    });
  });
});

describe('a single file', () => {
  test('is named by its token, with no provider and one warning', () => {
    const release = read({ 'vault.py': vault });
    expect(release).toMatchObject({ name: 'bank', symbols: [{ kind: 'resource' }], types: [] });
    expect(release.warnings).toHaveLength(1);
  });

  test.each([
    ['sdk/pulumi_big_bank/loans/v20240601/outputs.py', 'big-bank:loans/v20240601:Rate'],
    ['/home/ana/downloads/outputs.py', 'outputs:index:Rate'],
  ])('without a token is named by its path, %s', (label, token) => {
    const text = `from ... import _utilities${typeClass('output', 'Rate', getter('x', 'str'))}`;
    expect(read([{ path: 'outputs.py', label, text: () => text }]).types[0]?.token).toBe(token);
  });

  test('that is a Pulumi program is not a schema', () => {
    const program = 'import pulumi\nclass App(pulumi.ComponentResource):\n    pass\n';
    expect(() => read({ 'app.py': program })).toThrow(NoSchemaError);
  });

  test.each(['Keeps', 'door_code=None, size', 'class Vault(', '        alias_opts'])(
    'that is cut before "%s" is an error with its place',
    (mark) => {
      const text = vault.slice(0, vault.indexOf(mark));
      expect(() => read({ 'vault.py': text })).toThrow(
        /^vault\.py: line \d+, column \d+: .*cut short/s,
      );
    },
  );
});
