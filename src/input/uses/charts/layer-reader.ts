import { posix } from 'node:path';
import { holeAt, pathValue, textAt, textOf, type Value } from '../../../values/tree.ts';
import { isTerraformCode } from '../../file-names.ts';
import type { UserFiles } from '../files.ts';
import { documentsInText, documentsOf, type Written } from '../kubernetes/documents.ts';
import type { Finds, UserFile } from '../user-file.ts';

export interface Surroundings {
  documents: Written[];
  finds: Finds;
  disk: UserFiles;
  /** The files that have been found to hold some chart's values. */
  listed: Set<string>;
}

/** Reads values in each form that a file may give them. What is not at hand becomes a hole. */
export class LayerReader {
  readonly #file: UserFile;
  readonly #around: Surroundings;
  /** A file that is listed as values must be readable, whatever it holds. */
  readonly #strict: Finds;

  constructor(file: UserFile, around: Surroundings) {
    this.#file = file;
    this.#around = around;
    this.#strict = { ...around.finds, unreadable: (_, problem) => around.finds.unread(problem) };
  }

  inline(value: Value | undefined): Written[] {
    return value ? [{ file: this.#file, value }] : [];
  }

  inText(text: Value, file = this.#file): Written[] {
    return documentsInText({ file, value: text }, this.#strict).map((value) => ({ file, value }));
  }

  missing({ line }: Value): Written[] {
    const message = 'The values that this names are not at hand.';
    this.#around.finds.unread({ file: this.#file.label, place: `line ${line}`, message });
    return this.inline(holeAt(line));
  }

  inFile(path: string): Written[] | undefined {
    const file = this.#around.disk.listed(path, []);
    if (!file) return undefined;
    this.#around.listed.add(file.label);
    return documentsOf(file, this.#strict).map((value) => ({ file, value }));
  }

  beside(name: string): Written[] | undefined {
    return this.inFile(posix.join(posix.dirname(this.#file.label), name));
  }

  /** The documents in this file's folder. */
  neighbours(): Written[] {
    const folder = posix.dirname(this.#file.label);
    return this.#around.documents.filter(({ file }) => posix.dirname(file.label) === folder);
  }

  fileOrMap(value: Value): Written[] {
    if (value.kind === 'hole') return this.missing(value);
    const name = textOf(value);
    if (name === undefined) return this.inline(value);
    // Terraform has the text where others name a file.
    if (isTerraformCode(this.#file.label)) return this.inText(value);
    return this.beside(name) ?? this.missing(value);
  }

  /** One value at the path that `key` holds. As with `--set`, Helm decides its type. */
  setting(entry: Value, key = 'name'): Written[] {
    const steps = textAt(entry, key)?.match(/\[\d+\]|(?:\\.|[^.[\\])+/g);
    const path = steps?.map((step) =>
      step.startsWith('[') ? undefined : step.replace(/\\(.)/g, '$1'),
    );
    return path ? this.inline(pathValue(path, holeAt(entry.line))) : this.missing(entry);
  }
}
