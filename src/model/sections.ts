import type { JsonValue } from './property.ts';

/** What an author wrote about a provider, symbol or method. */
export interface Described {
  /** Markdown, up to the first example or the section on importing. */
  description?: string;
  /** All from there on, in the author's order, and then the examples that files supply. */
  sections?: Section[];
  /** Samples that the sections have no room for, and that set further fields. */
  spareSamples?: SpareSample[];
  /** The schema's own description, where docs took its place. */
  schemaDescription?: string;
  /** The path of its page of docs, as in `Release.files`. */
  file?: string;
  /** The path of the schema that declares it. */
  schemaFile?: string;
}

/** A heading with what stands under it, up to the next heading of any depth. */
export interface Section {
  role: 'text' | 'example' | 'import';
  /** The title is Markdown. */
  heading?: { depth: number; title: string };
  /** It is a part of the section before it, and has the same role. */
  isSubsection?: true;
  /** Markdown, and runs of neighbouring listings, such as one example in each language. */
  body: (string | Listing[])[];
  origin: Origin;
  /** The samples that it only lists, as there is no room to show them. */
  standsFor?: { title: string; file: string }[];
}

export interface Listing {
  /** The tag of its fence, in lower case. */
  syntax: string;
  code: string;
  /** A marker or heading calls it an example. Other code may only illustrate the text. */
  inExample?: true;
  /** The indent or bullet of a listing within a list. */
  prefix?: string;
  /** What a sample's code says. */
  values?: Record<string, JsonValue>;
}

/** A manifest in a file. */
export interface SpareSample {
  file: string;
  code: string;
}

export interface Origin {
  kind: 'schema' | 'docs' | 'sample';
  /** Relative to the source. */
  file?: string;
  line?: number;
}

export function listingsIn({ body }: Section): Listing[] {
  return body.filter((part) => typeof part !== 'string').flat();
}

/** Every piece of text and code, for those who only look for something in it. */
export function textsIn({ description = '', sections = [] }: Described): string[] {
  const texts = [description];
  for (const { heading, body } of sections) {
    if (heading) texts.push(heading.title);
    for (const part of body.flat()) {
      if (typeof part === 'string') texts.push(part);
      else texts.push(part.syntax, part.code);
    }
  }
  return texts;
}
