/** Before the space that follows a sentence, or an address that stands for one. */
const sentenceEnd =
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e))(?=\s+(?:[A-Z*]|https?:))|(?=\s[A-Z])(?<=https?:\S{1,300})|(?=\n(?:Defaults?|Possible values) )/;

const advice = /^(?:Use|Please|Prefer|Consider|See|To|Do not|\*?Warning|https?)\b/;
const consequence =
  /deprecat|\b(?:instead|no longer|no effect|ignored|in favou?r|future|not implemented|not supported|backwards?|redirected|superseded|migrat\w+|upgrade|will (?:be )?(?:remove|drop|fail)\w*|(?:removed|replaced) (?:in|by|with))\b/i;
/** How a field's own description starts. */
const definition = /^(?:(?:The|An?) (?!field\b)|Defaults? |Possible values )/;

/** How much of the paragraph after a label such as "Deprecated:" is about the deprecation. */
export function noticeLength(paragraph: string): number {
  const successor = /\b[Uu]se ['"`](?:\w+\.)*(\w+)/.exec(paragraph)?.[1];
  let length = 0;
  for (const sentence of paragraph.split(sentenceEnd)) {
    const words = sentence.trim().replace(/\s+/g, ' ');
    const belongs =
      advice.test(words) ||
      consequence.test(words) ||
      (length === 0 && !definition.test(words)) ||
      (successor !== undefined && !words.startsWith('Default') && words.includes(` ${successor} `));
    if (!belongs) break;
    length += sentence.length;
  }
  return length;
}
