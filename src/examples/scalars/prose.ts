import { remembering } from '../../values/remembering.ts';

/** The values that a description names. */
export interface StatedValues {
  default: string[];
  allowed: string[];
  examples: string[];
}

const quoted = /`"?([^`"\n]{1,80})"?`|"([^"\s]{1,80})"|(?<!\w)'([^'\s]{1,80})'/g;
const startsQuoted = /^[`"']/;
const cues = {
  default: /\bdefault(?:s to|(?: value)? is|(?: value)?:)[ :*]{0,4}/i,
  allowed:
    /\b(?:(?:valid|possible|allowed|supported|accepted|acceptable|available|permitted) (?:list of )?(?:values?|options?|types?)(?: (?:are|is|includes?))?|(?:values|options) (?:are|include)(?=:| [`"'[])|value is (?:either|one of)|(?:must|can|should) be(?: either| one of)?|(?<!(?:exactly|only|least|most) )one of|exactly one of(?=:)|either)(?: the following(?: values)?)?[\s:*[(-]{0,8}/i,
  examples: /(?:\bfor example|\be\.g\.?|\bexample:|\bsuch as)[ ,:]{0,3}/i,
};
const bareValue = /^(?:true|false|-?\d[\w.]{0,20}(?<!\.))(?=[.,;)]?(?:\s*$|\n)|[.,;)] )/i;
/** A word that ends its sentence or is the first of a list, as in "(e.g., gvc, org)". */
const bareWord =
  /^(?!(?:none|empty|null|nil|unset|blank|unlimited|zero|all|any|one|if|when)\b)[a-z][\w-]*(?=\.(?:\s|$)|, \w+[,)]|$)/i;
const bareList = /^[\w.-]{1,40}(?:(?:, |,? or |,? and )[\w.-]{1,40}){1,30}(?=[\])]|\.?\s*$|\.\s)/;

export const valuesStatedIn = remembering((prose): StatedValues => {
  const after = (cue: RegExp) => {
    const match = cue.exec(prose);
    return { cue: match?.[0] ?? '', rest: match ? prose.slice(match.index + match[0].length) : '' };
  };
  const first = (text: string) =>
    startsQuoted.test(text)
      ? quotedIn(text).slice(0, 1)
      : [...(bareValue.exec(text) ?? bareWord.exec(text) ?? [])];
  const { cue, rest } = after(cues.allowed);
  // After a loose cue such as "can be", bare words are the rest of a sentence.
  const bare = /value|option/i.test(cue) ? bareList.exec(rest)?.[0].replace(/\.$/, '') : undefined;
  // In `can be "precise" which is …`, the quoted word is a term and no value.
  const isTerm = /^"\w+",? which /.test(rest);
  return {
    default: first(after(cues.default).rest),
    allowed:
      startsQuoted.test(rest) && !isTerm
        ? quotedIn(rest)
        : (bare?.split(/,? (?:or|and) |, /) ?? []),
    examples: first(after(cues.examples).rest),
  };
});

/** What is quoted up to the end of the sentence, without templates and absent values. */
function quotedIn(text: string): string[] {
  const [sentence = ''] = text.split(/\.\s/, 1);
  return [...sentence.matchAll(quoted)]
    .map(([, ticked, double, single]) => ticked ?? double ?? single ?? '')
    .filter((value) => !/[<{[]|yyyy|xxx|\.\.\.|^(?:null|nil|undefined|''|)$/i.test(value));
}
