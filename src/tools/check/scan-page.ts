import { createReadStream } from 'node:fs';
import { Parser } from 'htmlparser2';
import type { Compared } from './drawn.ts';

interface PageScan {
  ids: Set<string>;
  duplicateIds: Set<string>;
  /** Each distinct address, as written. */
  links: Set<string>;
  /** Set where the browser makes a comparison: what it says of its provider. */
  compared?: Compared;
}

const linkAttributes = ['href', 'src', 'data-href', 'action'];

/** Reads a page as a reader gets it. `borrow` gives the content that a loan stands for. */
export async function scanPage(
  file: string,
  borrow: (loan: string) => Promise<string>,
): Promise<PageScan> {
  const scan: PageScan = { ids: new Set(), duplicateIds: new Set(), links: new Set() };
  let loan: string | undefined;
  const parser = new Parser({
    onopentag(tag, attributes) {
      const { id, value } = attributes;
      if (id) (scan.ids.has(id) ? scan.duplicateIds : scan.ids).add(id);
      for (const name of linkAttributes) {
        const link = attributes[name];
        if (link !== undefined) scan.links.add(link);
      }
      // A menu that navigates has paths for values; other menus have words.
      if (tag === 'option' && value?.startsWith('/')) scan.links.add(value);
      if (attributes.class === 'borrowed prose') loan = attributes['data-loan'];
      if (attributes.class === 'compared')
        scan.compared = {
          written: attributes['data-provider'] ?? '',
          isPicked: !attributes['data-root'],
        };
    },
  });
  for await (const chunk of createReadStream(file, { encoding: 'utf8', highWaterMark: 1 << 18 })) {
    parser.write(chunk as string);
  }
  parser.end(loan === undefined ? '' : await borrow(loan));
  return scan;
}
