import { InputError } from '../../../model/problem.ts';
import { parseAddress } from '../../readers/terraform/address.ts';
import { readLocks } from '../../readers/terraform/lock-file.ts';
import { displayPath, readText } from '../files.ts';
import { pathOf } from '../local.ts';
import { chosenAmong } from '../choose-pin.ts';
import { allOpened } from '../refusals.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from '../source.ts';
import { type ExactProvider, exactProvider, openProvider } from './provider.ts';

/** The providers that a lock file pins. Their binaries run, so the file itself must be named. */
export async function openLockFile(
  request: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const providers = pinnedIn(pathOf(request));
  const nameOf = (provider: ExactProvider) =>
    distinctName(provider, providers) ?? parseAddress(provider.address).name;
  return allOpened(
    chosenAmong(providers, nameOf, request).map(async (provider) => ({
      ...(await openProvider(provider, request.relativeTo, context)),
      provider: distinctName(provider, providers),
    })),
  );
}

function pinnedIn(path: string): ExactProvider[] {
  const [file, text] = [displayPath(path), readText(path)];
  const hint = 'Run `tofu init` or `terraform init` to write it.';
  const providers = readLocks(text).map(({ address, version = '', hashes, line }) => {
    const provider = exactProvider(address, version);
    if (provider) return { ...provider, lock: { text, hashes } };
    const message = 'This provider needs a valid address and an exact version.';
    throw new InputError({ file, place: `line ${line}`, message, hint });
  });
  if (providers.length > 0) return providers;
  throw new InputError({ file, message: 'This lock file pins no provider.', hint });
}

/** Providers of one name are told apart by their publishers, or else by their hosts. */
function distinctName({ address }: ExactProvider, all: ExactProvider[]): string | undefined {
  const { name, source = address } = parseAddress(address);
  const others = all.filter((it) => it.address !== address).map((it) => parseAddress(it.address));
  if (!others.some((other) => other.name === name)) return undefined;
  return (others.some((other) => other.source === source) ? address : source).replace(/[/:]/g, '-');
}
