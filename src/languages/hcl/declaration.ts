import type { Release } from '../../model/release.ts';
import type { Resource } from '../../model/symbol.ts';
import { localName } from './names.ts';
import { block, quoted } from './syntax.ts';

/** The lines of the block that declares a symbol, around those of its inputs. */
export function declaration(
  release: Release,
  { kind, name }: Resource,
  label: string,
  body: string[],
): string[] {
  const provider = localName(release);
  const labels = `${quoted(name)} ${quoted(label)}`;
  const config = body.length > 0 ? block('config', body) : [];
  switch (kind) {
    case 'provider':
      return block(`provider ${quoted(provider)}`, body);
    case 'resource':
    case 'component':
      return block(`resource ${labels}`, body);
    case 'dataSource':
      return block(`data ${labels}`, body);
    case 'ephemeralResource':
      return block(`ephemeral ${labels}`, body);
    case 'action':
      return block(`action ${labels}`, config);
    case 'listResource':
      return block(`list ${labels}`, [`provider = ${provider}`, ...config]);
    case 'stateStore':
      return block(
        'terraform',
        block(`state_store ${quoted(name)}`, [
          ...block(`provider ${quoted(provider)}`, []),
          ...body,
        ]),
      );
  }
}
