import type { Nodes, Paragraph } from 'mdast';
import { shorten } from '../model/text.ts';
import { withoutSite } from './context.ts';
import { parseFragment } from './fragment.ts';

/** A summary comes from the opening of a description, so the rest need not be parsed. */
const openingLength = 6000;
const maximumLength = 240;

const laterSections = /^(?:#+ +(?:Example|Import\b)|\{\{% examples)/im;
const sentenceEnd = /(?<!\b(?:e\.g|i\.e|etc|vs|Inc|approx|[A-Z]\.[A-Z]))[.!?](?= +[^a-z ]|\n)|。/;
const aside = /^(?:(?:note|warning|important)\b ?:|(?:Azure REST )?API Version:)/i;

/** Badges and logos, each with the link around it. Once parsed, they would read as words. */
const markdownImage = /\[!\[[^[\]]*\]\([^()]*\)\]\([^()]*\)|!\[[^[\]]*\]\([^()]*\)/g;
const htmlImage = /(?:\n *)?(?:<a\s[^<>]*>\s*<img\s[^<>]*>\s*<\/a>|<img\s[^<>]*\bsrc=[^<>]*>)/g;

/** An empty block, a heading, or a callout of one paragraph. */
const skipped = /^(?:\s*|#+ .*|[~!-]?> .*(?:\n> .*)*)$/;

/** The first sentence of a description, as plain text. */
export function summarize(description: string, isPlainText = false): string {
  const [opening = ''] = description.slice(0, openingLength).split(laterSections, 1);
  const withoutImages = opening.replace(markdownImage, '').replace(htmlImage, '');
  // Most descriptions open with their summary, and one paragraph is quick to parse.
  const head = withoutImages.split('\n\n').find((block) => !skipped.test(block)) ?? '';
  const sentence =
    (/^[a-z]/i.test(head) && !head.includes('][') && firstSentence(head, isPlainText)) ||
    firstSentence(withoutImages, isPlainText);
  return shorten(sentence, maximumLength);
}

function firstSentence(markdown: string, isPlainText: boolean): string {
  const words = parseFragment(markdown, { ...withoutSite, isPlainText })
    .filter((node): node is Paragraph => node.type === 'paragraph' && !isTitle(node))
    .map(plainText)
    .find((line) => /\p{L}/u.test(line) && !aside.test(line));
  if (!words) return '';
  const end = sentenceEnd.exec(words);
  // Azure appends its API version to a description that may lack a full stop.
  const [sentence = ''] = words
    .slice(0, end ? end.index + 1 : undefined)
    .split(/\n(?:Uses )?(?:Azure REST )?API Version/i);
  return sentence.replace(/\s+/g, ' ').trim();
}

function isTitle({ children }: Paragraph): boolean {
  return children.length === 1 && children[0]?.type === 'strong';
}

function plainText(node: Nodes): string {
  if ('children' in node) return node.children.map(plainText).join('');
  return 'value' in node ? node.value : '\n';
}
