// A page is rendered for any release of its provider. What tells the releases apart stands in it as
// placeholders, which are filled in when the page is placed.
import type { ReleaseInfo } from '../document/release-context.ts';
import { isUnreleased } from '../model/version.ts';

/** Starts every placeholder, so that one search finds them all. Three characters follow it. */
const mark = 'zq7x0k4j9w2v5hq';

export const placeholders = {
  /** The last segment of the release's root: its version, or `latest`. */
  folder: `${mark}dir`,
  version: `${mark}ver`,
  /** The tag or commit in links to the release's files. */
  ref: `${mark}ref`,
  /** The URL of this page in the latest release, or of the overview if the page is gone there. */
  latestPage: `${mark}new`,
  /** The URL of the comparison of this release with the latest. */
  upgrade: `${mark}upg`,
};

export type Fillings = Record<keyof typeof placeholders, string>;

/** `current` is the latest release, at both of its addresses. */
export type ReleaseRole = 'current' | 'superseded';

/**
 * These stand around the HTML of one role. No schema can forge them, since HTML escapes `<` in text
 * and `"` in attributes.
 */
export const roleMarks = { current: `${mark}<"c`, superseded: `${mark}<"s`, end: `${mark}<"e` };

/** A version or ref that some format would escape stays as it is, so filling in escapes nothing. */
export function asAnyRelease<Info extends ReleaseInfo>(info: Info): Info {
  const { version, ref, providerRoot } = info;
  const isPlain = /^[a-z\d]+(?:[.+-][a-z\d]+)*$/i.test(version) && !isUnreleased(version);
  return {
    ...info,
    root: `${providerRoot}${placeholders.folder}/`,
    version: isPlain ? placeholders.version : version,
    ref: ref && /^[\w.+@/-]+$/.test(ref) ? placeholders.ref : ref,
  };
}

const markBytes = Buffer.from(mark);
const codeLength = 3;
const codeOf = (placeholder: string) =>
  Buffer.from(placeholder).readUIntBE(mark.length, codeLength);
const names = new Map(
  Object.entries({ ...placeholders, ...roleMarks }).map(([name, text]) => [
    codeOf(text),
    name as keyof Fillings | keyof typeof roleMarks,
  ]),
);

/** Only HTML has a `role`. What belongs to the other one is dropped. */
export function fillIn(content: Uint8Array, fillings: Fillings, role?: ReleaseRole): Buffer {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const pieces: Buffer[] = [];
  const encoded: Partial<Record<keyof Fillings, Buffer>> = {};
  let from = 0;
  let isKept = true;
  for (let at = bytes.indexOf(markBytes); at >= 0; at = bytes.indexOf(markBytes, at + 1)) {
    const end = at + mark.length + codeLength;
    const name =
      end > bytes.length ? undefined : names.get(bytes.readUIntBE(end - codeLength, codeLength));
    const isRoleMark = name === 'current' || name === 'superseded' || name === 'end';
    if (!name || (isRoleMark && !role)) continue;
    if (isKept) pieces.push(bytes.subarray(from, at));
    if (isRoleMark) isKept = name === 'end' || name === role;
    else if (isKept) pieces.push((encoded[name] ??= Buffer.from(fillings[name])));
    from = end;
  }
  return from === 0 ? bytes : Buffer.concat([...pieces, bytes.subarray(from)]);
}
