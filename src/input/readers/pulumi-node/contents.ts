import type { Property } from '../../../model/property.ts';
import type { ProviderFunction } from '../../../model/symbol.ts';
import type { EnumType } from '../../../model/types.ts';
import { remembered } from '../../remembered.ts';
import { parseScript } from '../typescript/parse.ts';
import { readCode } from './code.ts';
import { readConfiguration } from './configuration.ts';
import { readEnums } from './enums.ts';
import { readFunctions } from './functions.ts';
import { folderOf, type NodeModule } from './layout.ts';
import { readVariants, type Variant } from './object-types.ts';
import { readResources, type ResourceClass } from './resources.ts';
import { declarationsIn, unitOf, type Declaration, type Unit } from './unit.ts';

/** What a file declares, under the names of its classes and folders, with references unresolved. */
export interface Contents {
  classes?: ResourceClass[];
  functions?: ProviderFunction[];
  variants?: Variant[];
  enums?: EnumType[];
  configuration?: Property[];
}

const symbolSigns = /\bisInstance\(obj|\bpulumi\.Invoke(?:Output)?Options\b/;
const typeFileSigns = /@pulumi\/pulumi|\/types(?:\/output)?["']/;

/** Later reads share it, so it must not be changed. */
export function contentsOf(module: NodeModule): Contents | undefined {
  const { path, declarations, code = declarations } = module;
  const files = [...new Set([declarations, code])];
  return remembered(`Node module ${path}`, files, () => readContents(module));
}

/** Parses only the files that can matter, and keeps none of their syntax. */
function readContents(module: NodeModule): Contents | undefined {
  const { path, declarations: file } = module;
  const text = file.text();
  const parse = () => unitOf(parseScript(file, text), folderOf(path));

  const enums = /(?:^|\/)types\/enums\/(?:(.+)\/)?index$/.exec(path);
  if (enums) return { enums: readEnums(parse(), enums[1] ?? '') };

  if (symbolSigns.test(text) && text.includes('@pulumi/pulumi')) {
    const unit = parse();
    const code = module.code && readCode(codeOf(module, unit));
    return { classes: readResources(unit, code), functions: readFunctions(unit, code) };
  }

  const [, folder, side] = /(?:^|(types)\/)(input|output)$/.exec(path) ?? [];
  if (side && (folder ?? typeFileSigns.test(text))) {
    const unit = parse();
    const code = text.includes('ProvideDefaults') ? codeOf(module, unit) : [];
    return { variants: readVariants(unit, side === 'input' ? 'inputs' : 'outputs', code) };
  }

  if (/(?:^|\/)config\/vars$/.test(path)) {
    const unit = parse();
    return { configuration: readConfiguration(unit, codeOf(module, unit)) };
  }
  return undefined;
}

function codeOf({ code, declarations }: NodeModule, unit: Unit): Declaration[] {
  if (!code) return [];
  return code === declarations ? unit.declarations : declarationsIn(parseScript(code).program.body);
}
