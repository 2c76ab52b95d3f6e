import { YAMLException } from 'js-yaml';
import type { Value } from '../../values/tree.ts';
import { readYaml, type Dialect } from '../../values/yaml.ts';
import { helmTemplateFault, isHelmTemplate } from '../readers/documents/helm.ts';
import { partsOf } from '../readers/documents/yaml.ts';
import type { Finds, UserFile } from './text.ts';

/** The documents of a YAML or JSON file. Each is parsed by itself, so a broken one costs no other. */
export function documentsIn(file: UserFile, finds: Finds, dialect?: Dialect): Value[] {
  return partsOf(file.text).flatMap(({ text, line }) => {
    // A directive stands before the `---` of its document.
    if (!/^[ \t]*[^\s#%]/m.test(text)) return [];
    try {
      return readYaml(text, { firstLine: line, dialect });
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const at = error.mark?.line ?? 0;
      const fault = isHelmTemplate(text, at)
        ? { ...helmTemplateFault, hint: 'Pipe `helm template` into `--used-in -`.' }
        : { message: `This is not valid ${/\.json$/i.test(file.label) ? 'JSON' : 'YAML'}.` };
      finds.unread({ file: file.label, place: `line ${line + at}`, ...fault });
      return [];
    }
  });
}
