// Each shell's script is written from the definitions of the commands, so none can fall behind.
import type { Command, Option } from 'commander';

interface Completable {
  name: string;
  description: string;
  options: Option[];
  /** What its arguments can be. Without them, they are files. */
  choices?: string[];
}

export const completionScripts = { bash, zsh, fish };

function commandsOf(program: Command): Completable[] {
  const help = program.createHelp();
  return program.commands.map((command) => ({
    name: command.name(),
    description: command.description(),
    options: help.visibleOptions(command),
    choices: command.registeredArguments[0]?.argChoices,
  }));
}

const flagsOf = ({ short, long }: Option) => [short, long].filter((flag) => flag !== undefined);
const takesPath = ({ flags }: Option) => /<(?:file|dir|source|path)>/.test(flags);
const quoted = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

function bash(program: Command): string {
  const commands = commandsOf(program);
  const offer = (words: string[]) => `words=${quoted(words.join(' '))}`;
  const values = commands.flatMap(({ name, options }) =>
    options
      .filter(({ required }) => required)
      .map((option) => {
        const patterns = flagsOf(option).map((flag) => `'${name} ${flag} '*`);
        return `${patterns.join('|')}) ${offer(option.argChoices ?? [])} ;;`;
      }),
  );
  const others = commands.flatMap(({ name, options, choices }) => [
    `'${name} '*' -'*) ${offer(options.flatMap(({ long }) => long ?? []))} ;;`,
    ...(choices ? [`'${name} '*) ${offer(choices)} ;;`] : []),
  ]);
  const first = [...commands.map(({ name }) => name), '--help', '--version'];
  return `_provdoc() {
  local word=\${COMP_WORDS[COMP_CWORD]} before=\${COMP_WORDS[COMP_CWORD-1]} words=
  # Bash makes three words of --format=json.
  if [[ $word == = ]]; then word=; elif [[ $before == = ]]; then before=\${COMP_WORDS[COMP_CWORD-2]}; fi
  if ((COMP_CWORD == 1)); then
    ${offer(first)}
  else
    case "\${COMP_WORDS[1]} $before $word" in
      ${[...values, ...others].join('\n      ')}
    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _provdoc provdoc
`;
}

function zsh(program: Command): string {
  const commands = commandsOf(program);
  const specsOf = (option: Option) => {
    const about = `[${option.description.replace(/[[\]:\\]/g, '\\$&')}]`;
    const action = option.argChoices
      ? `(${option.argChoices.join(' ')})`
      : takesPath(option)
        ? '_files'
        : ' ';
    const value = option.required ? `:${option.name()}:${action}` : '';
    const joiner = (flag: string) => (option.required && flag === option.long ? '=' : '');
    return flagsOf(option).map((flag) => quoted(`*${flag}${joiner(flag)}${about}${value}`));
  };
  const cases = commands.map(({ name, options, choices }) => {
    const rest = choices ? `1:argument:(${choices.join(' ')})` : '*:file:_files';
    return `${name}) _arguments ${[...options.flatMap(specsOf), quoted(rest)].join(' ')} ;;`;
  });
  return `#compdef provdoc
_provdoc() {
  if ((CURRENT == 2)); then
    local -a commands=(
      ${commands.map(({ name, description }) => quoted(`${name}:${description}`)).join('\n      ')}
    )
    _describe command commands
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
    ${cases.join('\n    ')}
  esac
}
if [[ $funcstack[1] == _provdoc ]]; then _provdoc "$@"; else compdef _provdoc provdoc; fi
`;
}

function fish(program: Command): string {
  const lines = commandsOf(program).flatMap(({ name, description, options, choices }) => {
    const inCommand = `-n '__fish_seen_subcommand_from ${name}'`;
    const valueOf = (option: Option) => {
      if (option.argChoices) return `-x -a ${quoted(option.argChoices.join(' '))}`;
      return option.required && (takesPath(option) ? '-r' : '-x');
    };
    return [
      `-n __fish_use_subcommand -f -a ${name} -d ${quoted(description)}`,
      ...(choices ? [`${inCommand} -f -a ${quoted(choices.join(' '))}`] : []),
      ...options.map((option) => {
        const names = [option.short && `-s ${option.short.slice(1)}`, `-l ${option.name()}`];
        const parts = [inCommand, ...names, valueOf(option), `-d ${quoted(option.description)}`];
        return parts.filter(Boolean).join(' ');
      }),
    ];
  });
  return lines.map((line) => `complete -c provdoc ${line}\n`).join('');
}
