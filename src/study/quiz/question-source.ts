import { LRUCache } from 'lru-cache';
import { alphagramOf, hasWord } from '../../lexicon/lexicon.ts';
import { formatTiles, parseRack } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import { type Prompt, promptFor } from '../cards/card.ts';
import type { WordSearch } from '../search/word-search.ts';
import { PhonyGenerator, hashOf } from './phonies.ts';
import type { QuestionSource, Topic } from './quiz.ts';
import { poseQuestion, type Question } from './question.ts';

interface Words {
  readonly count: number;
  readonly at: (place: number) => Tile[];
}

export class ListQuestionSource implements QuestionSource {
  private readonly search: WordSearch;
  private phonies?: PhonyGenerator;
  private readonly wordsByTopic = new LRUCache<string, Words>({ max: 1 });

  constructor(search: WordSearch) {
    this.search = search;
  }

  /**
   * Anagrams give the same prompt more than once. A judging quiz goes through the words twice, each time showing half
   * of them as they are and a phony for each of the others.
   */
  async prompts(topic: Topic, from: number, count: number): Promise<{ prompts: Prompt[]; places: number }> {
    const words = await this.wordsOf(topic);
    const { lexicon, index } = this.search;
    const places = topic.kind === 'judge' ? 2 * words.count : words.count;
    const prompts: Prompt[] = [];
    for (let place = from; place < Math.min(places, from + count); place++) {
      let word: Tile[] | undefined = words.at(place % words.count);
      if (topic.kind === 'judge' && hasWord(lexicon, word) && (hashOf(word) % 2 === 0) === place < words.count) {
        word = (this.phonies ??= new PhonyGenerator(index)).phonyOf(word);
      }
      if (word) prompts.push(promptFor(topic.kind, lexicon.tileSet, word));
    }
    return { prompts, places };
  }

  async pose(prompts: readonly Prompt[]): Promise<(Question | undefined)[]> {
    return prompts.map((prompt) => poseQuestion(this.search.index, prompt));
  }

  private async wordsOf(topic: Topic): Promise<Words> {
    const key = JSON.stringify(topic);
    let words = this.wordsByTopic.get(key);
    if (words) return words;
    const { source } = topic;
    if ('search' in source) {
      const ids = await this.search.find(source.search);
      words = { count: ids.length, at: (place) => this.search.index.tilesOf(ids[place]) };
    } else {
      const listed = source.words.flatMap((text) => this.wordsFor(text, topic));
      words = { count: listed.length, at: (place) => listed[place] };
    }
    this.wordsByTopic.set(key, words);
    return words;
  }

  /** A word stands for itself, and an alphagram for its words. Anything else is a phony to judge, or a jumble. */
  private wordsFor(text: string, { kind }: Topic): Tile[][] {
    const { lexicon, index } = this.search;
    const tiles = parseRack(lexicon.tileSet, text);
    if (hasWord(lexicon, tiles)) return [tiles];
    const anagrams = index.anagramsOf(tiles);
    const isAlphagram = anagrams.length > 0 && text === formatTiles(lexicon.tileSet, alphagramOf(tiles));
    if (isAlphagram || kind === 'anagram') return anagrams;
    return kind === 'judge' ? [tiles] : [];
  }
}
