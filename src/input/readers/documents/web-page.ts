export const webPageFault = {
  message: 'This is a web page, not a schema.',
  hint: 'Download the raw file, and check that its address needs no sign-in.',
};

export function isWebPage(text: string): boolean {
  return /^\s*<(?:!doctype html|html|head|body)\b/i.test(text);
}
