import { z } from 'zod';
import { percentDecoded } from '../../model/text.ts';

/** The path that a site is served under, as `/` or `/x/`, URL-encoded. */
export const basePath = z.string().transform((value, context) => {
  const segments = value.split('/').filter((segment) => segment !== '' && segment !== '.');
  // Each is encoded once, whether or not it was written encoded.
  const encoded = segments.map(percentDecoded).map(encodeURIComponent);
  if (/[:?#\\]/.test(value) || encoded.some((segment) => /^\.\.?$/.test(segment))) {
    const hint = 'Write a path such as /docs/. A whole address belongs in "site" or --site.';
    context.addIssue({ code: 'custom', message: 'This is not a base path.', params: { hint } });
  }
  return ['', ...encoded, ''].join('/');
});

export const webAddress = z
  .string()
  .trim()
  .refine((value) => /^https?:\/\//i.test(value) && URL.canParse(value), {
    error: 'This is not a web address.',
    params: { hint: 'Write it in full, as in https://example.com/docs/.' },
  });
