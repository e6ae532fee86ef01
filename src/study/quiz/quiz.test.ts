import { describe, expect, it } from 'vitest';
import { sessionOf, lexiconOf, NOW, searchOf, WORDS } from '../../../test/support/study.ts';
import { hasWord } from '../../lexicon/lexicon.ts';
import { isSlur } from '../../lexicon/slurs.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { seededRandom } from '../../rules/random.ts';
import { DAY } from '../cards/card.ts';
import { countCards, knownOverTime } from '../cards/statistics.ts';
import { parseCondition } from '../search/conditions.ts';
import { addTopic, drawRound } from './quiz.ts';
import { mark, poseQuestion, readAnagrams, readHooks } from './question.ts';
import { PhonyGenerator } from './phonies.ts';
import { addGuesses, checkRound, isOver, markQuestion, nextQuestion } from './round.ts';

const lexicon = lexiconOf();
const { tileSet } = lexicon;
const { index } = searchOf(lexicon);
const topicOf = (text, kind = 'anagram') => ({
  kind,
  source: { search: { conditions: [parseCondition(text)], sort: 'alpha' } },
});
const draw = (session, topic, size, now = NOW) =>
  drawRound(session, { title: 'T', topic, size, seconds: 0 }, now, seededRandom(1));
const asked = ({ questions }) => questions.map(({ question }) => question).sort();

async function answerAll(session, round, now = NOW) {
  while (!isOver(round)) {
    round = nextQuestion(await markQuestion(session.box, addGuesses(round, round.questions[round.place].answers), now));
  }
}

describe('marking', () => {
  it('fails a missed anagram, and makes a card hard for a phony', () => {
    const question = poseQuestion(index, { kind: 'anagram', question: 'ACT' });
    const grade = (text) => mark(question, readAnagrams(tileSet, question, text)).grade;
    expect(['cat, Act', 'cat tac act', 'cat', ''].map(grade)).toEqual(['good', 'hard', 'again', 'again']);
    expect(() => grade('cot')).toThrow("'cot' does not use these letters");
  });

  it('wants every hook on its own side, and no other', () => {
    const question = poseQuestion(index, { kind: 'hook', question: 'AT' });
    const grade = (text) => mark(question, readHooks(tileSet, question, text)).grade;
    expect(['bceq-e', 'Q E C B - E', 'bceq-', 'e-bceq', 'bceqz-e'].map(grade).join()).toBe(
      'good,good,again,again,again',
    );
    expect(mark(poseQuestion(index, { kind: 'hook', question: 'QUIZ' }), readHooks(tileSet, question, '-')).grade).toBe(
      'good',
    );
  });

  it('takes a tile of two letters as it is typed', () => {
    const spanish = lexiconOf(['CHICO', 'HOCICO'], 'spanish');
    for (const [question, typed] of Object.entries({ 'C[CH]IO': 'chico', CCHIOO: 'hocico' })) {
      const posed = poseQuestion(searchOf(spanish).index, { kind: 'anagram', question });
      expect(mark(posed, readAnagrams(spanish.tileSet, posed, typed)).grade).toBe('good');
    }
  });

  it('takes a bare digraph for the hook or hooks that it can be', () => {
    const { index, lexicon: spanish } = searchOf(
      lexiconOf('AMA CAMA LLAMA LAMA ATO CHATO OLA COLA HOLA'.split(' '), 'spanish'),
    );
    const grade = ([question, text]) => {
      const posed = poseQuestion(index, { kind: 'hook', question });
      return mark(posed, readHooks(spanish.tileSet, posed, text)).grade;
    };
    const right = [
      ['ATO', 'ch-'],
      ['OLA', 'ch-'],
      ['AMA', 'clll-'],
      ['AMA', 'c l ll-'],
      ['ATO', '[CH]-'],
    ];
    expect(right.map(grade)).toEqual(right.map(() => 'good'));
    const wrong = [
      ['ATO', 'c h-'],
      ['OLA', '[CH]-'],
      ['AMA', 'cll-'],
    ];
    expect(wrong.map(grade)).toEqual(wrong.map(() => 'again'));
  });
});

describe('rounds', () => {
  it('go through a search in order, and then practise what is due soonest', async () => {
    const session = sessionOf();
    const rounds = [];
    for (let count = 0; count < 3; count++) {
      rounds.push(await draw(session, topicOf('length:2'), 3, NOW + count));
      await answerAll(session, rounds[count], NOW + count);
    }
    expect(rounds.slice(0, 2).map(asked)).toEqual([['AA', 'AT', 'IQ'], ['AZ']]);
    expect(rounds[2].questions).toHaveLength(3);
  });

  it('judge every word of a search, among phonies', async () => {
    const { questions } = await draw(sessionOf(), topicOf('length:3', 'judge'), 100);
    const real = questions.filter(({ answers }) => answers[0] === 'yes');
    expect(asked({ questions: real })).toEqual(WORDS.filter((word) => word.length === 3).sort());
    expect(questions.length - real.length).toBeGreaterThan(real.length / 2);
  });

  it('count a changed mark as one answer, even after being stored', async () => {
    const session = sessionOf();
    const missed = await markQuestion(session.box, await draw(session, topicOf('anagram:CAT'), 1), NOW);
    const stored = JSON.parse(JSON.stringify(missed));
    checkRound(stored);
    const changed = await markQuestion(session.box, stored, NOW + 5000, 'good');
    expect(changed.outcomes).toMatchObject([{ grade: 'good' }]);
    expect(sessionOf(lexicon, session.history).box.all()).toMatchObject([{ reviews: 1, stage: 'review', note: 'T' }]);
    expect(knownOverTime(session.history, [NOW + DAY])).toMatchObject([{ words: 2, cards: 1 }]);
    expect(() => checkRound({ ...stored, place: 7 })).toThrow(/damaged/);
  });

  it('keep their cards through a change of word list, with the answers of the new one', async () => {
    const session = sessionOf();
    await addTopic(session, topicOf('length:7'), '', NOW);
    await answerAll(session, await draw(session, undefined, 10));
    const later = NOW + 30 * DAY;

    const other = { ...sessionOf(lexiconOf(['RETAINS', 'STEARIN'], 'english_super', 'other')), box: session.box };
    expect((await draw(other, undefined, 10, later)).questions).toMatchObject([{ answers: ['RETAINS', 'STEARIN'] }]);
    expect(countCards(session.box, 'other', 'english', later)).toMatchObject({ cards: 2, due: 1, resting: 1 });
    expect(asked(await draw(session, undefined, 10, later))).toEqual(['ADEINRT', 'AEINRST']);
  });
});

it('forges phonies that are no words and no slurs, and are one slip from a word', async () => {
  const english = await openLexicon();
  const { index } = searchOf(english);
  const phonies = new PhonyGenerator(index);
  for (let id = 0; id < 100_000; id += 97) {
    const word = index.tilesOf(id);
    const phony = phonies.phonyOf(word);
    if (!phony && word.length <= 3) continue;
    expect(hasWord(english, phony) || isSlur(tileSet, phony)).toBe(false);
    expect([1, 2]).toContain(phony.filter((tile, at) => tile !== word[at]).length);
  }
});
