// Has `tofu validate` check a Terraform root with its modules, under two releases of one provider.
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Place, RepositoryVerdicts } from './repository.ts';
import { beyondSchema, type Diagnostic, exportSchema, tofuWith } from './terraform.ts';
import { filesIn, type Upgrade } from './upgrade.ts';

export async function judgeRoot(upgrade: Upgrade, scratchDir: string): Promise<RepositoryVerdicts> {
  const { before, after, samples: root } = upgrade;
  const [name] = before.split('=');
  const copy = mkdtempSync(join(scratchDir, 'root-'));
  cpSync(root, copy, { recursive: true });
  // tofu does not check a block that waits for a refused one. The lines keep their numbers.
  for (const file of filesIn(copy, /\.tf$/)) {
    const blank = (text: string) => text.replace(/.+/g, '');
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(/^ *depends_on *= *\[(?:[^[\]]|\[.*?\])*\]/gm, blank),
    );
  }
  const got = await (await tofuWith([], copy))('get');
  if (got.failed) throw new Error(got.message);

  const blocks = moduleDirs(copy)
    .flatMap((dir) =>
      filesIn(resolve(root, dir), /\.tf$/).filter((file) => dirname(file) === resolve(root, dir)),
    )
    .flatMap(blocksIn);
  const types = blocks.flatMap(
    (it) => /^(?:resource|data|provider) "?([a-z\d]+)/.exec(it.name)?.[1] ?? [],
  );
  const others = [...new Set(types)].filter((it) => it !== name && it !== 'terraform');

  async function errorsWith(release: string) {
    const tofu = await tofuWith([release, ...others], copy);
    const { stdout } = await tofu('validate', '-json');
    return (JSON.parse(stdout) as { diagnostics: Diagnostic[] }).diagnostics
      .filter(({ severity }) => severity === 'error')
      .map(({ summary, detail, range }) => {
        const reason = `${summary}: ${detail}`;
        const place = range && { file: resolve(root, range.filename), line: range.start.line };
        const block = place && blocks.find((it) => it.isWrittenAt(place));
        if (!block) throw new Error(`No block is to blame: ${reason}`);
        return { block, reason, isBeyondSchema: beyondSchema.test(reason) };
      });
  }
  const [old, fresh] = [await errorsWith(before), await errorsWith(after)];
  return {
    sources: [await exportSchema(before, scratchDir), await exportSchema(after, scratchDir)],
    subjects: blocks
      .filter((block) => !old.some((it) => it.block === block))
      .map((block) => ({ ...block, refusals: fresh.filter((it) => it.block === block) }))
      .filter((it) => it.refusals.length > 0 || !/^(?:variable|terraform)\b/.test(it.name)),
    leftOut: old.map(({ block, reason }) => `${block.file}: ${block.name}: ${reason}`),
  };
}

/** The root and the modules that it calls, as `tofu get` has recorded them. */
function moduleDirs(root: string): string[] {
  const record = readFileSync(join(root, '.terraform/modules/modules.json'), 'utf8');
  const { Modules } = JSON.parse(record) as { Modules: { Dir: string }[] };
  return [...new Set(Modules.map(({ Dir }) => Dir))];
}

/** A block at the top begins in the first column, as `tofu fmt` has it, and reaches to the next. */
function blocksIn(file: string) {
  const starts = readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((text, at) => {
      const name = /^(\w+(?: +"?[\w-]+"?)*) *\{/.exec(text)?.[1];
      return name ? { name, line: at + 1 } : [];
    });
  return starts.map(({ name, line }, at) => ({
    name,
    file,
    isWrittenAt: (place: Place) =>
      place.file === file &&
      place.line >= line &&
      place.line < (starts.at(at + 1)?.line ?? Infinity),
  }));
}
