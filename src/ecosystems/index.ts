import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { Dialect, Ecosystem } from './ecosystem.ts';
import { helm } from './helm/index.ts';
import { kubernetes } from './kubernetes/index.ts';
import { pulumi } from './pulumi.ts';
import { terraformModule } from './terraform-module/index.ts';
import { terraform } from './terraform.ts';

export const ecosystems = {
  terraform,
  pulumi,
  kubernetes,
  helm,
  'terraform-module': terraformModule,
};

export function ecosystemOf(
  release: Pick<Release, 'ecosystem'>,
  symbol?: Pick<ApiSymbol, 'ecosystem'>,
): Ecosystem {
  return ecosystems[symbol?.ecosystem ?? release.ecosystem];
}

/** What labels a release: a chart without CRDs has only values, and is Helm's. */
export function mainEcosystemOf(release: Release): Ecosystem {
  const { symbols } = release;
  return ecosystemOf(release, symbols.find(({ ecosystem }) => !ecosystem) ?? symbols[0]);
}

/** The dialects of generated SDKs. */
const generated: Dialect[] = ['typescript', 'python', 'go', 'csharp', 'java'];

/** Whether users call generated SDKs, which have a type and a name of their own for everything. */
export function hasSdks(release: Release): boolean {
  return ecosystemOf(release)
    .dialectsOf(release)
    .some((dialect) => generated.includes(dialect));
}
