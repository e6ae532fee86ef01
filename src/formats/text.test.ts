import { expect, it } from 'vitest';
import { getTileSet } from '../rules/tile-sets.ts';
import { decodeText, splitLines } from './text.ts';

const TEXT = 'año\r\nGrüße\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

it('keeps the characters that Windows adds to Latin-1', () => {
  expect(decodeText(Buffer.from('\x93c\x9cur\x94', 'latin1'))).toBe('“cœur”');
});

it('trusts a UTF-8 mark over a stray byte', () => {
  expect(decodeText(Buffer.concat([Buffer.from('\ufeffaño '), Buffer.of(0xff)]))).toBe('año \ufffd');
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
  const table = new TextDecoder(page).decode(Uint8Array.from(Array(256).keys()), { stream: true });
  const bytes = Uint8Array.from(text, (character) => table.indexOf(character));
  expect(decodeText(bytes, getTileSet(language))).toBe(text);
});

it('refuses binary data, and says where', () => {
  expect(() => decodeText(Buffer.from('\x7fELF\x02\x01\x01\0\0\0\0\0', 'latin1'))).toThrow(
    /character 8 is a zero byte/,
  );
  expect(() => decodeText(Buffer.from('ab\x01\x02\x03\x04\x05\x06\x07\x08'))).toThrow(/not a text file/);
});

it('splits lines at any kind of break', () => {
  expect(splitLines('a\r\nb\rc\nd')).toEqual(['a', 'b', 'c', 'd']);
});
