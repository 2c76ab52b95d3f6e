import { parse, TomlError } from 'smol-toml';
import { InputError } from '../../../model/problem.ts';
import { displayPath, readText } from '../files.ts';

export function readToml(path: string): unknown {
  try {
    return parse(readText(path));
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    const [file, place] = [displayPath(path), `line ${cause.line}, column ${cause.column}`];
    throw new InputError({ file, place, message: 'This is not valid TOML.' }, { cause });
  }
}
