import { posix } from 'node:path';
import { groupBy } from '../../../model/maps.ts';
import { inOrder } from '../../../model/order.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import type { Resource } from '../../../model/symbol.ts';
import type { TerraformModule } from '../../../model/terraform-module.ts';
import { isReadme } from '../../file-names.ts';
import type { Reader } from '../reader.ts';
import { readCode } from './declarations.ts';
import { readInterface } from './interface.ts';
import { readStructure } from './structure.ts';

export const terraformModuleReader: Reader = {
  ecosystem: 'terraform-module',
  expects: 'a Terraform module',
  extensions: ['.tf', '.tofu'],
  read({ files, companions, moduleName }) {
    if (moduleName === undefined) return [];
    const shortName = moduleName.replace(/^terraform-[a-z\d]+-(?=.)/, '');
    const folders = groupBy(files, ({ path }) => posix.dirname(path).replace(/^\.$/, ''));
    const modules = Array.from(folders, ([path, own]) => {
      const code = readCode(own);
      // Two copies of a module may lie in folders of different names, and must still compare.
      const token = path || 'root';
      const { types, ...lists } = readInterface(token, code);
      const terraformModule: TerraformModule = { path, ...readStructure(code) };
      const name = posix.basename(path) || shortName;
      const common = { kind: 'module' as const, module: '', methods: [], aliases: [] };
      return { types, symbol: { ...common, token, name, ...lists, terraformModule } };
    });
    const symbols = modules.map(({ symbol }) => symbol) satisfies Resource[];
    const parts = symbols.map(({ terraformModule }) => terraformModule);
    const address = addressOf(shortName, companions, parts);
    for (const part of address ? parts : [])
      part.source = [address, part.path].filter(Boolean).join('//');
    const types = modules.flatMap((it) => it.types);
    const ecosystem = 'terraform-module';
    return [
      {
        name: moduleName,
        ecosystem,
        format: ecosystem,
        configuration: [],
        ...inOrder(symbols, types),
      },
    ];
  },
};

const registrySource =
  /\bsource\s*=\s*"((?:[\w-]+\.[\w.:-]+\/)?[\w-]+\/([\w-]+)\/[a-z\d]+)(?:"|\/\/)/g;

/** The address under which the READMEs call a module of this name, unless it only wraps that one. */
function addressOf(name: string, pages: SourceFile[], modules: TerraformModule[]) {
  const called = modules.flatMap(({ calls }) => calls.map((it) => it.source?.split('//')[0]));
  return pages
    .filter(({ path }) => isReadme(path) && !path.startsWith('examples/'))
    .flatMap((page) => [...page.text().matchAll(registrySource)])
    .find(
      ([, address = '', own]) =>
        own === name &&
        !called.includes(address) &&
        !/^(github\.com|bitbucket\.org)\//.test(address),
    )?.[1];
}
