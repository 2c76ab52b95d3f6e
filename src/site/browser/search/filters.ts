import { type Filters, kindLabels } from '../../../query/entry.ts';
import { element } from '../dom.ts';
import { openNameIndex } from './name-index.ts';

/** The menus for provider and kind. They change `filters` in place, and drop unknown values. */
export async function createFilters(filters: Filters, onChange: () => void): Promise<Node[]> {
  const { providers, kinds } = await openNameIndex();
  const menu = (name: keyof Filters, label: string, choices: [value: string, text: string][]) => {
    const select = element(
      'select',
      { 'aria-label': label },
      new Option(`All ${name}s`, ''),
      ...choices.map(([value, text]) => new Option(text, value, false, value === filters[name])),
    );
    const read = () => (filters[name] = select.value || undefined);
    read();
    select.addEventListener('change', () => {
      read();
      onChange();
    });
    select.hidden = choices.length < 2;
    return select;
  };
  return [
    menu(
      'provider',
      'Provider',
      providers.map(({ id, title }) => [id, title]),
    ),
    menu(
      'kind',
      'Kind',
      kinds.map((kind) => [kind, kindLabels[kind]]),
    ),
  ];
}
