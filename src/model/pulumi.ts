import type { LanguageId } from './language.ts';

/** Pairs of a module, package or import path and the name that replaces it. */
export type Renames = [from: string, to: string][];

export type Compatibility = 'tfbridge20' | 'kubernetes20';

/** What decides the names in a Pulumi package's generated SDKs. */
export interface PulumiPackage {
  namespace?: string;
  /** Where the plugin comes from, when not from Pulumi itself. */
  pluginServer?: string;
  /** Set when another plugin serves this package, so that its SDKs are generated locally. */
  baseProvider?: { name: string; version?: string };
  /** The SDKs can be packed as they are generated, which puts Go's module in the folder `go`. */
  supportsPack?: boolean;
  /**
   * The SDKs that the schema has settings for or, when `isComplete`, that the repository holds.
   * Absent when neither tells.
   */
  sdks?: { languages: LanguageId[]; isComplete?: boolean };
  nodejs: {
    packageName?: string;
    moduleToPackage?: Renames;
    compatibility?: Compatibility;
    disableUnionOutputTypes?: boolean;
    liftSingleValueMethodReturns?: boolean;
  };
  python: {
    packageName?: string;
    moduleNameOverrides?: Renames;
    /** Object inputs exist as `Args` classes only, with no `ArgsDict` beside them. */
    inputClassesOnly?: boolean;
    compatibility?: Compatibility;
    liftSingleValueMethodReturns?: boolean;
  };
  go: {
    importBasePath?: string;
    /** For an SDK whose modules are Go modules of their own. Holds `{module}`. */
    importPathPattern?: string;
    modulePath?: string;
    rootPackageName?: string;
    moduleToPackage?: Renames;
    packageImportAliases?: Renames;
    liftSingleValueMethodReturns?: boolean;
    /** `none`, `side-by-side` (the generic SDK is in the folder `x`) or `generics-only`. */
    generics?: string;
    disableFunctionOutputVersions?: boolean;
    disableObjectDefaults?: boolean;
    generateExtraInputTypes?: boolean;
    generateResourceContainerTypes?: boolean;
  };
  csharp: {
    rootNamespace?: string;
    namespaces?: Renames;
    compatibility?: Compatibility;
    liftSingleValueMethodReturns?: boolean;
  };
  java: { basePackage?: string; packages?: Renames; liftSingleValueMethodReturns?: boolean };
}

export function providerToken(packageName: string): string {
  return `pulumi:providers:${packageName}`;
}

export function isProviderToken(token: string): boolean {
  return token.startsWith('pulumi:providers:');
}
