import { expect, it } from 'vitest';
import { getTileSet } from '../../rules/tile-sets.ts';
import { ENCODINGS } from './encodings.ts';
import { decodeText } from './decode.ts';
import { splitLines } from './lines.ts';

const TEXT = 'año\r\nGrüße\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

function encode(text, page) {
  const table = new TextDecoder(page).decode(Uint8Array.from(Array(256).keys()), { stream: true });
  return Uint8Array.from(text, (character) => table.indexOf(character));
}

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

it.each(['utf8', 'latin1'])('decodes a lone accent in %s, in prose or at the end of a long list', (encoding) => {
  for (const text of ['the café in the town is for the people', `${'cat\n'.repeat(100_000)}café\n`, 'é', '']) {
    expect(decodeText(Buffer.from(text, encoding))).toBe(text);
  }
});

it('decodes UTF-8 whose only accent is the very last character of a long list', () => {
  const text = `${'cat\n'.repeat(100_000)}café`;
  expect(decodeText(Buffer.from(text))).toBe(text);
});

it('keeps the characters that Windows adds to Latin-1', () => {
  expect(decodeText(Buffer.from('\x93c\x9cur\x94', 'latin1'))).toBe('“cœur”');
  expect(decodeText(encode('Señor\nÅngström\nŒuvre', 'windows-1252'))).toBe('Señor\nÅngström\nŒuvre');
});

it.each(['dex\ncafé', 'MZEE\nOTTO', 'cat\n\u001a', 'cat \u001b[2J'])('does not take %j for a binary file', (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});

it('trusts a UTF-8 mark over a stray byte', () => {
  expect(decodeText(Buffer.concat([Buffer.from('\ufeffaño '), Buffer.of(0xff)]))).toBe('año \ufffd');
});

it.each([
  ['windows-1250', 'gąska źdźbło śledź'],
  ['koi8-r', 'слово игра доска'],
  ['iso-8859-2', 'gąska źdźbło śledź'],
  ['windows-1254', 'ışık İĞNE'],
  ['cp1253', 'λέξη παιχνίδι'],
  ['Windows-1256', 'كتاب'],
  ['macintosh', 'où œuvre forêt'],
])('decodes %s when told to', (page, text) => {
  expect(decodeText(encode(text, page), page)).toBe(text);
});

it.each([
  ['polish', 'windows-1250', 'gąska źdźbło śledź'],
  ['polish', 'iso-8859-2', 'gąska źdźbło śledź'],
  ['turkish', 'windows-1254', 'ışık İĞNE'],
  ['russian', 'windows-1251', 'слово игра доска'],
  ['russian', 'koi8-r', 'слово игра доска'],
  ['greek', 'windows-1253', 'λέξη παιχνίδι'],
  ['arabic', 'windows-1256', 'كتاب'],
  ['french', 'windows-1252', 'où œuvre forêt'],
  ['norwegian', 'windows-1252', 'blåbær øl'],
])('finds the code page of %s text in %s', (language, page, text) => {
  expect(decodeText(encode(text, page), undefined, getTileSet(language))).toBe(text);
});

it('knows each encoding that it offers, and refuses an unknown one by name', () => {
  for (const name of Object.values(ENCODINGS).flat()) expect(decodeText(Uint8Array.of(), name)).toBe('');
  expect(() => decodeText(Buffer.from('cat'), 'klingon')).toThrow("there is no encoding 'klingon'");
});

it.each([undefined, 'latin1'])('refuses binary data, and says where, with the encoding %s', (encoding) => {
  const elf = Buffer.from('\x7fELF\x02\x01\x01\0\0\0\0\0', 'latin1');
  expect(() => decodeText(elf, encoding)).toThrow(/character 8 is a zero byte/);
  expect(() => decodeText(Buffer.from('ab\x01\x02\x03\x04\x05\x06\x07\x08'), encoding)).toThrow(
    /character 3 is a control/,
  );
});

it('splits lines at any kind of break', () => {
  expect(splitLines('a\r\nb\rc\nd')).toEqual(['a', 'b', 'c', 'd']);
});
