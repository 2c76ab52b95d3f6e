import { z } from 'zod';

/** The path that a site is served under, as `/` or `/x/`, URL-encoded. */
export const basePath = z.string().transform((value, context) => {
  const segments = value.split('/').filter((segment) => segment !== '' && segment !== '.');
  const encoded = segments.map(encodeSegment);
  if (/[:?#\\]/.test(value) || encoded.some((segment) => /^\.\.?$/.test(segment))) {
    const hint = 'Write a path such as /docs/. A whole address belongs in "site" or --site.';
    context.addIssue({ code: 'custom', message: 'This is not a base path.', params: { hint } });
  }
  return ['', ...encoded, ''].join('/');
});

/** Encodes a segment once, whether or not it was written encoded. */
function encodeSegment(segment: string): string {
  try {
    return encodeURIComponent(decodeURIComponent(segment));
  } catch {
    return encodeURIComponent(segment);
  }
}

export const webAddress = z
  .string()
  .trim()
  .refine((value) => /^https?:\/\//i.test(value) && URL.canParse(value), {
    error: 'This is not a web address.',
    params: { hint: 'Write it in full, as in https://example.com/docs/.' },
  });
