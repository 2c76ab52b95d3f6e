import type { LanguageId } from './language.ts';
import type { Property } from './property.ts';
import type { TypeRef } from './types.ts';

/** Something with a page of its own. A resource and a function may share a token. */
export type ApiSymbol = Resource | ProviderFunction;

export type SymbolKind = ApiSymbol['kind'];

interface SymbolBase {
  /** The full identifier, such as `consul:index/peering:Peering`. */
  token: string;
  /** The last part of the token, as written. */
  name: string;
  /** Segments joined by `/`; empty for the root module. */
  module: string;
  description?: string;
  deprecation?: string;
  inputs: Property[];
  outputs: Property[];
  /** Present when the symbol exists in some languages only. */
  languages?: LanguageId[];
}

export interface Resource extends SymbolBase {
  kind: 'resource' | 'component' | 'provider';
  /** The filters for looking up an existing resource; absent when it cannot be looked up. */
  state?: Property[];
  /** The filters for listing existing resources. */
  listInputs?: Property[];
  methods: Method[];
  /** Former tokens. */
  aliases: string[];
  csharpName?: string;
}

export interface Callable {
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
    Pick<SymbolBase, 'token' | 'name' | 'description' | 'deprecation' | 'inputs' | 'outputs'> {}
