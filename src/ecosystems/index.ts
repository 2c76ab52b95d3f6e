import type { Release } from '../model/release.ts';
import type { Ecosystem } from './ecosystem.ts';
import { kubernetes } from './kubernetes.ts';
import { pulumi } from './pulumi.ts';
import { terraform } from './terraform.ts';

const ecosystems = { terraform, pulumi, kubernetes };

export function ecosystemOf({ ecosystem }: Pick<Release, 'ecosystem'>): Ecosystem {
  return ecosystems[ecosystem];
}
