import type { LanguageRegistration } from 'shiki/core';
import csharp from 'shiki/langs/csharp.mjs';
import docker from 'shiki/langs/docker.mjs';
import go from 'shiki/langs/go.mjs';
import hcl from 'shiki/langs/hcl.mjs';
import ini from 'shiki/langs/ini.mjs';
import java from 'shiki/langs/java.mjs';
import javascript from 'shiki/langs/javascript.mjs';
import json from 'shiki/langs/json.mjs';
import python from 'shiki/langs/python.mjs';
import shellscript from 'shiki/langs/shellscript.mjs';
import sql from 'shiki/langs/sql.mjs';
import toml from 'shiki/langs/toml.mjs';
import typescript from 'shiki/langs/typescript.mjs';
import xml from 'shiki/langs/xml.mjs';
import yaml from 'shiki/langs/yaml.mjs';
import { wordSet } from '../../languages/shared/identifiers.ts';

export interface GrammarSource {
  /** Shiki's name for the grammar. */
  name: string;
  aliases: string[];
  /** The grammar, with any that it embeds. */
  parts: LanguageRegistration[];
  /** All the plain words that it tells from other names. Known, they let more lines share a shape. */
  keywords?: Set<string>;
  /** Its group is the end of a line that has one colour, whatever the words. */
  plainEnd?: RegExp;
}

/** A Node SDK has all its examples in TypeScript, whose grammar is also the slowest. */
const typescriptKeywords = `
  abstract accessor any arguments as assert asserts async await bigint boolean break case catch
  children class const constructor continue debugger declare default defer delete do else enum
  export exports extends false filename finally for from function get global goto id if implements
  import in infer Infinity instanceof interface intrinsic is keyof length let lib loaded meta module
  name namespace never new null number object of out override package parent path private Promise
  protected prototype public readonly reference require return satisfies set static string super
  switch symbol target this throw true try type typeof types undefined unique unknown using var void
  while with yield`;

/** With the `e` of an exponent. Each resource of a Pulumi provider has examples in YAML. */
const yamlKeywords =
  'e false False inf Inf n nan no No null Null off Off on On true True y yes Yes';

/** An unquoted value. It starts with a word that is longer than any keyword. */
const yamlText = /^ *(?:- |\w+: )+([A-Za-z](?:[\w./@-]|:(?=\w)){5,}(?: \w[\w./@-]*)*)$/;

/** Most resources show how to import them. No argument here is an option, a number or a flag. */
const importArguments =
  /^(?:\$ )?(?:pulumi|terraform) import (?!.*(?:true|false))((?:(?:[A-Za-z]|\d\w*[:/-])[\w:/.,@-]*(?: (?!$)|$))+)$/;

const GRAMMARS: GrammarSource[] = [
  { name: 'csharp', aliases: ['c#', 'cs', 'dotnet'], parts: csharp },
  { name: 'docker', aliases: ['dockerfile'], parts: docker },
  { name: 'go', aliases: ['golang'], parts: go },
  { name: 'hcl', aliases: ['terraform', 'tf', 'tfvars'], parts: hcl },
  { name: 'ini', aliases: ['properties'], parts: ini },
  { name: 'java', aliases: [], parts: java },
  // Shiki has no grammar for CEL, whose literals, operators and calls are written as JavaScript's.
  { name: 'javascript', aliases: ['js', 'cjs', 'mjs', 'nodejs', 'cel'], parts: javascript },
  { name: 'json', aliases: ['jsonc', 'json5'], parts: json },
  { name: 'python', aliases: ['py'], parts: python },
  {
    name: 'shellscript',
    aliases: ['sh', 'bash', 'shell', 'zsh'],
    parts: shellscript,
    plainEnd: importArguments,
  },
  { name: 'sql', aliases: [], parts: sql },
  { name: 'toml', aliases: [], parts: toml },
  {
    name: 'typescript',
    aliases: ['ts', 'cts', 'mts'],
    parts: typescript,
    keywords: wordSet(typescriptKeywords),
  },
  { name: 'xml', aliases: [], parts: xml },
  {
    name: 'yaml',
    aliases: ['yml'],
    parts: yaml,
    keywords: wordSet(yamlKeywords),
    plainEnd: yamlText,
  },
];

const BY_SYNTAX = new Map(
  GRAMMARS.flatMap((grammar) => [grammar.name, ...grammar.aliases].map((name) => [name, grammar])),
);

export function findGrammar(syntax: string): GrammarSource | undefined {
  return BY_SYNTAX.get(syntax.toLowerCase());
}
