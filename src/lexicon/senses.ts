/** A list's own definitions as it gives them, in Zyzzyva's notation or as plain text, by `spellWord` of each word. */
export type OwnDefinitions = ReadonlyMap<string, string>;

/** One meaning of a word. All of it is plain text. */
export interface Sense {
  readonly text: string;
  /** `noun`, `verb`, `adjective`, `adverb`, or whatever else an imported list says. */
  readonly partOfSpeech?: string;
  /** The word that this one is a form of, such as GOOSE for GEESE. The text then defines that word. */
  readonly lemma?: string;
  /** As an imported list writes them, such as `-ED, -ING, -S`. */
  readonly inflections?: string;
}

const PARTS_OF_SPEECH = new Map(
  Object.entries({
    n: 'noun',
    v: 'verb',
    adj: 'adjective',
    adv: 'adverb',
    conj: 'conjunction',
    interj: 'interjection',
    prep: 'preposition',
    pron: 'pronoun',
  }),
);
const GRAMMAR = /\[(\p{Ll}+)(?: ([^[\]]*))?\]/u;
const LINK = /([<{])(\p{L}+)=(\p{Ll}+)[>}]/gu;
/** Links can loop and can fan out, so one look-up follows only this many. */
const MAX_LINKS = 12;

/** The senses that a list gives a word, with Zyzzyva's links followed. */
export function ownSenses(definitions: OwnDefinitions, word: string): Sense[] {
  const written = (headword: string): Sense[] => definitions.get(headword)?.split(' / ').map(parseSense) ?? [];
  let links = 0;

  function linkedText(headword: string, part: string, path: readonly string[]): string | undefined {
    if (path.includes(headword) || ++links > MAX_LINKS) return undefined;
    const senses = written(headword);
    const sense = senses.find(({ partOfSpeech }) => partOfSpeech === partOfSpeechOf(part)) ?? senses.at(0);
    return sense && expand(sense.text, [...path, headword]);
  }

  function expand(text: string, path: readonly string[]): string {
    return text.replace(LINK, (_, bracket: string, target: string, part: string) => {
      const linked = linkedText(target.toUpperCase(), part, path);
      if (bracket === '{') return linked ? `${target} (${linked})` : target;
      return linked ? `${target.toUpperCase()}, ${linked}` : target.toUpperCase();
    });
  }

  return written(word).map((sense) => ({ ...sense, text: expand(sense.text, [word]) }));
}

const partOfSpeechOf = (abbreviation: string): string => PARTS_OF_SPEECH.get(abbreviation) ?? abbreviation;

function parseSense(text: string): Sense {
  const grammar = GRAMMAR.exec(text);
  if (!grammar) return { text: text.trim() };
  const [written, part, inflections] = grammar;
  return {
    text: text.replace(written, '').replace(/\s+/g, ' ').trim(),
    partOfSpeech: partOfSpeechOf(part),
    ...(inflections && { inflections }),
  };
}
