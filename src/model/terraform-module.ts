import type { ExternalRef } from './types.ts';

/** What a Terraform module needs, declares and calls. */
export interface TerraformModule {
  /** Its folder in the repository. Empty for the root. */
  path: string;
  /** Its address in a registry, with `//path` for a submodule, where its README gives one. */
  source?: string;
  requirements: {
    /** Each `required_version`. */
    terraform: string[];
    /** `aliases` are the configurations that a caller must pass, such as `aws.replica`. */
    providers: (Dependency & { aliases?: string[] })[];
  };
  resources: ModuleResource[];
  calls: Dependency[];
  /** Addresses as they are written, such as `aws_vpc.this[0]`. */
  moved: { from: string; to: string }[];
}

export interface Dependency {
  name: string;
  source?: string;
  version?: string;
}

export interface ModuleResource {
  keyword: 'resource' | 'data' | 'ephemeral';
  type: string;
  name: string;
  repeats?: 'count' | 'for_each';
}

/** The address of the provider that a resource's type names, as Terraform infers it. */
export function providerOf({ requirements }: TerraformModule, { type }: ModuleResource): string {
  const [name = ''] = type.split('_');
  if (name === 'terraform') return 'terraform.io/builtin/terraform';
  return requirements.providers.find((it) => it.name === name)?.source ?? `hashicorp/${name}`;
}

/** A resource's type, as another provider of the site may document it. */
export function externalRefOf(module: TerraformModule, resource: ModuleResource): ExternalRef {
  const { keyword, type } = resource;
  const provider = providerOf(module, resource).replace(/.*\//, '');
  const token = keyword === 'resource' ? type : `${keyword}.${type}`;
  return { kind: 'external', provider, target: 'resource', token };
}

/** A required provider's namespace and name, such as `hashicorp/aws`. */
export function providerAddress({ name, source = `hashicorp/${name}` }: Dependency): string {
  return source.toLowerCase().split('/').slice(-2).join('/');
}
