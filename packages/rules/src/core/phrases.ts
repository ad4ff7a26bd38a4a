/** "1 action", "3 actions". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const RTL = String.raw`\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}`;
const RTL_WORDS = new RegExp(
  String.raw`\u2068[^\u2068\u2069]*\u2069|[${RTL}](?:[${RTL}\p{M}\p{Cf} ]*[${RTL}\p{M}])?`,
  'gu',
);

function isolateRightToLeft(text: string): string {
  return text.replace(RTL_WORDS, (run) => (run.startsWith('\u2068') ? run : `\u2068${run}\u2069`));
}

/**
 * Keeps a right-to-left name from turning an English sentence round, or swapping places with the
 * name or number beside it. A text with no Latin letter is all someone's own, and stays as it is.
 */
export function isolateNames(sentence: string): string {
  return /[a-z]/i.test(sentence) ? isolateRightToLeft(sentence) : sentence;
}

const conjunction = new Intl.ListFormat('en-GB');

/** "Ana, Bruno and Sam". */
export function listOf(items: readonly string[]): string {
  return isolateNames(conjunction.format(items));
}

/** Sentences on one line. One that ends in someone's own words may need a stop before the next. */
export function runTogether(sentences: readonly string[]): string {
  const stopped = (text: string) =>
    /[\p{STerm}…:][\p{Pe}\p{Pf}\p{Cf}"']*$/u.test(text) ? text : `${text}.`;
  return sentences
    .filter(Boolean)
    .map((text, index, all) => (index < all.length - 1 ? stopped(text) : text))
    .join(' ');
}

/** A name without what people do not notice: its case, and whether a phone has curled its quotes. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

export function sameName(left: string, right: string): boolean {
  return nameKey(left) === nameKey(right);
}

/** Tells two people called Sam apart: the second is "Sam (2)". */
export function uniqueName(name: string, others: readonly { name: string }[]): string {
  let candidate = name;
  for (let number = 2; others.some((other) => sameName(other.name, candidate)); number++) {
    candidate = `${name} (${number})`;
  }
  return candidate;
}

/** An NPC can be called "the Cardinal". Any other name that opens a sentence stays as it was typed. */
export function withCapitalArticle(sentence: string): string {
  return sentence.replace(/^(?:t(?=he )|a(?=n? ))/, (first) => first.toUpperCase());
}
