import type { Problem } from '../../model/problem.ts';
import type { Mention } from '../../values/mention.ts';
import { YAMLException } from 'js-yaml';
import type { Value } from '../../values/tree.ts';
import { readYaml, type Dialect } from '../../values/yaml.ts';
import { helmTemplateFault, isHelmTemplate } from '../readers/documents/helm.ts';
import { partsOf } from '../readers/documents/yaml.ts';
import { hasActions, templateEnding, withHoles } from './templates.ts';

/** A user's file, with LF line ends. */
export interface UserFile {
  /** As the user would name it. */
  label: string;
  text: string;
}

/** Where readers put what they find. No message may quote a file, which may hold secrets. */
export interface Finds {
  mention: (mention: Mention) => void;
  /** For what should have been read and could not be. */
  unread: (problem: Problem) => void;
  /** For a text that cannot be parsed. It counts as unread only if it names something of a provider's. */
  unreadable: (file: UserFile, problem: Problem) => void;
  /** For what is worth knowing and fails nothing. It counts only if `about` names something of a provider's. */
  note: (problem: Problem, about?: string) => void;
}

/** The documents of a YAML or JSON file. Each is parsed by itself, so a broken one costs no other. */
export function documentsIn(file: UserFile, finds: Finds, dialect?: Dialect): Value[] {
  return partsOf(file.text).flatMap(({ text, line }) => {
    // A directive stands before the `---` of its document.
    if (!/^[ \t]*[^\s#%]/m.test(text)) return [];
    const parse = (yaml: string) => {
      try {
        return readYaml(yaml, { firstLine: line, dialect });
      } catch (error) {
        if (error instanceof YAMLException) return error;
        throw error;
      }
    };
    const isTemplate = templateEnding.test(file.label) && hasActions(text);
    const plain = isTemplate ? undefined : parse(text);
    if (Array.isArray(plain)) return plain;
    const filled = hasActions(text) && withHoles(text);
    const documents = filled && parse(filled);
    if (Array.isArray(documents)) return documents;

    const at = plain?.mark?.line ?? 0;
    const place = { file: file.label, place: `line ${line + at}` };
    if (isTemplate || isHelmTemplate(text, at)) {
      const message = isTemplate
        ? 'This template has not been rendered.'
        : helmTemplateFault.message;
      const hint = 'Check what it renders to, and pass over it with `--exclude`.';
      finds.unreadable({ ...file, text }, { ...place, message, hint });
    } else {
      const message = `This is not valid ${/\.json$/i.test(file.label) ? 'JSON' : 'YAML'}.`;
      finds.unreadable(file, { ...place, message });
    }
    return [];
  });
}
