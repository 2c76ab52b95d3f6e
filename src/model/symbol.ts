import type { Constraints } from './constraints.ts';
import type { Knowledge } from './knowledge.ts';
import type { KubernetesKind } from './kubernetes.ts';
import type { LanguageId } from './language.ts';
import type { Property } from './property.ts';
import type { EcosystemName } from './release.ts';
import type { Described } from './sections.ts';
import type { TerraformModule } from './terraform-module.ts';
import type { TypeRef } from './types.ts';

/** Something with a page of its own. A resource and a function may share a token. */
export type ApiSymbol = Resource | ProviderFunction;

export type SymbolKind = ApiSymbol['kind'];

interface SymbolBase extends Described {
  /** A Pulumi token, a Terraform address (`data.tls_certificate`) or `group/version/Kind`. */
  token: string;
  /** The last part of the token, as written. */
  name: string;
  /** Segments joined by `/`; empty for the root module. The last may be an API version. */
  module: string;
  /** A heading to list it under, such as a Terraform page's `subcategory`. */
  category?: string;
  /** The source says that the description is not Markdown. */
  plainText?: true;
  /** Present only when deprecated; empty when no reason is given. */
  deprecation?: string;
  /** Where it is not its release's, as with a chart's values beside CRDs. */
  ecosystem?: EcosystemName;
  known?: Knowledge;
  inputs: Property[];
  outputs: Property[];
  /** It takes fields that the author has hidden. */
  hasHiddenFields?: true;
  /** Present when the symbol exists in some languages only. */
  languages?: LanguageId[];
}

export interface Resource extends SymbolBase {
  kind:
    | 'resource'
    | 'component'
    | 'provider'
    | 'dataSource'
    | 'ephemeralResource'
    | 'action'
    | 'listResource'
    | 'stateStore'
    | 'values'
    | 'module';
  /** The filters for looking up an existing resource; absent when it cannot be looked up. */
  state?: Property[];
  /** The filters for listing existing resources. */
  listInputs?: Property[];
  /** What identifies an existing resource in a Terraform `import` block. */
  identity?: Property[];
  /** The version of a Terraform resource's schema, which its state records. Absent for 0. */
  stateVersion?: number;
  methods: Method[];
  /** Former tokens. */
  aliases: string[];
  /** On the object as a whole. */
  constraints?: Constraints;
  kubernetes?: KubernetesKind;
  chart?: {
    name: string;
    version?: string;
    appVersion?: string;
    kubeVersion?: string;
    repository?: string;
  };
  terraformModule?: TerraformModule;
  csharpName?: string;
}

interface Callable {
  /** The result when it is not an inline object; `outputs` is then empty. */
  returns?: TypeRef;
  /** Inputs are passed one by one, in their order, instead of as one object. */
  positional?: boolean;
}

export interface ProviderFunction extends SymbolBase, Callable {
  kind: 'function';
  /** Only the form that returns an `Output` exists. */
  outputFormOnly?: boolean;
}

export interface Method
  extends
    Callable,
    Described,
    Pick<SymbolBase, 'token' | 'name' | 'deprecation' | 'inputs' | 'outputs'> {
  /** The result comes as it is, and not as an `Output`. */
  plainResult?: boolean;
}

export function kindOf(symbol: ApiSymbol): KubernetesKind | undefined {
  return symbol.kind === 'function' ? undefined : symbol.kubernetes;
}

/** False only for a Kubernetes API version that a cluster refuses. */
export function isServed(symbol: ApiSymbol): boolean {
  return kindOf(symbol)?.served !== false;
}

export function moduleOf(symbol: ApiSymbol): TerraformModule | undefined {
  return symbol.kind === 'function' ? undefined : symbol.terraformModule;
}
