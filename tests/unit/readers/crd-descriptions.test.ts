import { describe, expect, it } from 'vitest';
import { parseFragment } from '../../../src/prose/fragment.ts';
import { nodesToHtml } from '../../../src/site/html/prose.ts';
import { readDescription } from '../../../src/input/readers/kubernetes/description.ts';

describe('facts in a description', () => {
  it.each([
    [
      'A tag.\n\nDeprecated: use `image`.\n\nMore.',
      { description: 'A tag.\n\nMore.', deprecation: 'Use `image`.' },
    ],
    ['A tag. DEPRECATED: Gone\nsoon.', { description: 'A tag.', deprecation: 'Gone\nsoon.' }],
    ['DEPRECATED.', { deprecation: '' }],
    ['[DEPRECATED] Read ref.', { deprecation: 'Read ref.' }],
    ['DEPRECATING NOTE: Read ref.', { deprecation: 'Read ref.' }],
    ['tag is deprecated: image wins.', { deprecation: 'image wins.' }],
    [
      'This field is deprecated and ignored.',
      { deprecation: 'This field is deprecated and ignored.' },
    ],
    [
      'A time.\nDeprecated: this will be removed.\nDefaults to 10 minutes.',
      { description: 'A time.\nDefaults to 10 minutes.', deprecation: 'This will be removed.' },
    ],
    [
      'DEPRECATED. Not needed. Use a label instead. https://example.com/a The policy. Use with care.',
      {
        description: 'The policy. Use with care.',
        deprecation: 'Not needed. Use a label instead. https://example.com/a',
      },
    ],
    ['[DEPRECATED] The tag to pull.', { description: 'The tag to pull.', deprecation: '' }],
    [
      "Deprecated: use 'image'. The image can hold a tag.",
      { deprecation: "Use 'image'. The image can hold a tag." },
    ],
    ['Optional. Output only. A time.', { description: 'A time.', readOnly: true }],
    ['Immutable. Required. A key.', { description: 'A key.', immutable: true }],
  ])('moves those of %j', (comment, prose) => {
    expect(readDescription(comment, 'tag')).toEqual(prose);
  });

  it.each([
    'Replaces the deprecated token.',
    'token is deprecated: this replaces it.',
    '`Legacy`: Deprecated. Avoid it.',
    '- Legacy is old. Deprecated: avoid it.',
    'Immutable says whether the Secret can change.',
    '```\nDeprecated: a sample\n---\n+optional\n```',
    'a | b\n--- | ---\n1 | 2',
    'From 1 - 5. A schedule: * * * * *',
  ])('leaves %j alone', (description) => {
    expect(readDescription(description, 'tag')).toEqual({ description });
  });
});

describe('a description as HTML', () => {
  const context = {
    languages: [],
    resolveReference: () => undefined,
    resolveLink: () => undefined,
    warn: () => undefined,
  };

  it.each([
    ['The [Key][example.v1.Key] of a[0][1].', '<p>The Key of a[0][1].</p>'],
    ['Its [state][example.v1.Key.state].', '<p>Its state.</p>'],
    ['A [spare\nkey][Key.Spare] or [Lock][].', '<p>A sparekey or Lock.</p>'],
    ['```\n[a][b.c]\n```\n[a][b.c]', '<pre>[a][b.c]</pre><p>a</p>'],
    ['A name.\n+optional\nTODO: rename\nShort.', '<p>A name.Short.</p>'],
    ['A type.\n---\nFor maintainers.', '<p>A type.</p>'],
    ['A type. --- For maintainers. \n More.', '<p>A type.</p>'],
    ['A port TODO: add hooks \n More.', '<p>A port</p><p>More.</p>'],
    ['Modes: \n * Fast one * Slow one', '<p>Modes:</p><ul><li>Fast one</li><li>Slow one</li></ul>'],
    ['Modes. - On - runs. - Off', '<p>Modes.</p><ul><li>On - runs.</li><li>Off</li></ul>'],
    ['Modes:\n\t* Fast\n\t* Slow', '<p>Modes:</p><ul><li>Fast</li><li>Slow</li></ul>'],
    ['Config:\n  add:\n  - a\n\nDone.', '<p>Config:</p><pre>add:⏎- a</pre><p>Done.</p>'],
    ['Such as\n{\n  "a": 1\n}', '<p>Such as</p><pre>{⏎  "a": 1⏎}</pre>'],
    ['Such as\n\n\tkey: value', '<p>Such as</p><pre>key: value</pre>'],
    ['In rings/*/keys/* or {{id}}.', '<p>In rings/*/keys/* or {{id}}.</p>'],
    ['As <scheme>://<host>.', '<p>As &lt;scheme>://&lt;host>.</p>'],
  ])('shows %j', (comment, html) => {
    const nodes = parseFragment(readDescription(comment, 'tag').description ?? '', context);
    const shown = nodesToHtml(
      nodes,
      ({ snippets }) => `<pre>${snippets[0]?.code.replaceAll('\n', '⏎')}</pre>`,
    );
    expect(shown.replaceAll('\n', '')).toBe(html);
  });
});
