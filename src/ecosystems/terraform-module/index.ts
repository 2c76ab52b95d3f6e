import type { Ecosystem } from '../ecosystem.ts';
import { terraform } from '../terraform.ts';
import { changes, values } from './calls.ts';

export const terraformModule: Ecosystem = {
  ...terraform,
  label: 'Terraform module',
  words: {
    ...terraform.words,
    release: 'a Terraform module',
    inputs: 'Variables',
    outputs: 'Outputs',
  },
  beyondSchema: "what the module's validations and resources refuse",
  overlays: ['terraform-module'],
  runsForSchema: false,
  registries: [],
  values,
  changes,
};
