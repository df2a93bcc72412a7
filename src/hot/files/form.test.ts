import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edit, remove, rename, setValue } from '../edits';
import { decodeAnyFile, decodeFile, encodeFile } from '.';

const TEXT = 'description: “Zürich” €\nresources:\n  web: {}\n';
const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const windows = (text) =>
  Buffer.from(text.replace('“', '\x93').replace('”', '\x94').replace('€', '\x80'), 'latin1');
const crlf = (text) => text.replaceAll('\n', '\r\n');

function resaved(bytes, intent) {
  const { text, form } = decodeFile(bytes);
  return Buffer.from(encodeFile(intent ? edit(text, intent).text : text, form));
}

describe.each([
  ['plain', utf8],
  ['with a BOM', (text) => utf8(`\ufeff${text}`)],
  ['with CRLF', (text) => utf8(crlf(text))],
  ['with CR', (text) => utf8(text.replaceAll('\n', '\r'))],
  ['with mixed line ends', (text) => utf8(text.replace('\n', '\r\n'))],
  ['without a final newline', (text) => utf8(crlf(text.trimEnd()))],
  ['in UTF-16', (text) => utf16(crlf(text))],
  ['in big-endian UTF-16', (text) => utf16(text).swap16()],
  ['in UTF-16 without a BOM', (text) => utf16(crlf(text)).subarray(2)],
  ['in big-endian UTF-16 without a BOM', (text) => utf16(text).subarray(2).swap16()],
  ['in Windows-1252, which is invalid UTF-8', windows],
])('a file %s', (_, save) => {
  test('is held as LF text', () => expect(decodeFile(save(TEXT)).text.trimEnd()).toBe(TEXT.trimEnd()));
  test('comes back with the same bytes', () => expect(resaved(save(TEXT))).toEqual(save(TEXT)));
  test('keeps its form through an edit', () => {
    expect(resaved(save(TEXT), setValue(['resources', 'db'], {}))).toEqual(save(`${TEXT}  db: {}\n`));
  });
});

describe('among mixed line ends', () => {
  const MIXED = 'resources:\r\n  a:\n    type: x\r\n\n  b:\r\n    type: x\n\r\n  c:\r    depends_on: a\n';

  test.each([
    ['a changed line keeps its own', rename('resources', 'a', 'z'), MIXED.replace(/\ba\b/g, 'z')],
    [
      'a new line gets the commonest',
      setValue(['resources', 'a', 'k'], 1),
      MIXED.replace('x\r\n', 'x\r\n    k: 1\n'),
    ],
    [
      'removed lines take their own',
      remove('resources', ['b']),
      MIXED.replace('  b:\r\n    type: x\n\r\n', ''),
    ],
  ])('%s', (_, intent, expected) => expect(String(resaved(utf8(MIXED), intent))).toBe(expected));

  test('a CR does not join the LF of a blank line that moves up to it', () => {
    const { form } = decodeFile(utf8('a\rb\n\nc\n'));
    expect(decodeFile(encodeFile('a\n\nc\n', form)).text).toBe('a\n\nc\n');
  });
});

test.each(['# Шаблон для сервера\n', '# 服务器模板服务器模板服务器模板\n', '\n\n\t\n'])(
  'UTF-16 without a BOM may begin with %j',
  (start) => expect(decodeFile(utf16(start + TEXT).subarray(2)).text).toBe(start + TEXT),
);

test('a stray byte after a UTF-8 BOM leaves the template readable, and stays', () => {
  const bytes = Buffer.concat([utf8('\ufeff'), windows(TEXT)]);
  expect(decodeFile(bytes).text).toBe(TEXT);
  expect(resaved(bytes)).toEqual(bytes);
});

test('a character that Windows-1252 lacks turns the file into UTF-8, rather than being lost', () => {
  expect(String(resaved(windows(TEXT), rename('resources', 'web', 'Łódź')))).toBe(
    TEXT.replace('web', 'Łódź'),
  );
});

test.each([
  ['an image', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['control characters without a NUL', Buffer.from('1f8b0808010203040506', 'hex')],
  ['small 16-bit numbers', Buffer.from(Uint16Array.of(1, 2, 3, 4, 5, 6).buffer)],
  ['half of a UTF-16 character', utf16(TEXT).subarray(0, -1)],
])('%s is not text', (_, bytes) => expect(decodeFile(bytes)).toBeUndefined());

test('an empty file, and one stray control character, are text', () => {
  expect(['', 'a: \x07\n'].map((text) => decodeFile(utf8(text)).text)).toEqual(['', 'a: \x07\n']);
});

describe('a file of any kind', () => {
  test('that is binary has its base64 as its text, in lines of 76', () => {
    const { text, form } = decodeAnyFile(new Uint8Array(60).fill(255, 1));
    expect(form.encoding).toBe('binary');
    expect(text).toBe(`AP${'/'.repeat(74)}\n////\n`);
  });

  test.each([[[0, 1]], [[1, 0]], [[0, 1, 0, 2]]])('of the bytes %j is not taken for UTF-16', (bytes) => {
    expect(decodeAnyFile(Uint8Array.from(bytes)).form.encoding).toBe('binary');
  });

  test('comes back with its own bytes', () => {
    const awkward = fc.constantFrom(0, 10, 13, 32, 97, 0x81, 0xbb, 0xbf, 0xef, 0xfe, 0xff);
    const anyBytes = fc.oneof(fc.uint8Array({ maxLength: 200 }), fc.array(awkward));
    const property = fc.property(anyBytes, (bytes) => {
      const { text, form } = decodeAnyFile(Uint8Array.from(bytes));
      expect([...encodeFile(text, form)]).toEqual([...bytes]);
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});
