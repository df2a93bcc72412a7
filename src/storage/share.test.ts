import { deflateSync, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeAnyFile } from '../hot/files';
import { readFragment, writeFragment } from './share';

const file = (path, bytes, positions = {}) => ({ path, ...decodeAnyFile(Buffer.from(bytes)), positions });
const SHOP = {
  name: 'Shop in Łódź',
  root: 'stack.yaml',
  environments: ['env/prod.yaml'],
  files: [
    file('env/prod.yaml', '\ufeffparameters: {size: 2}\r\n'),
    file('logo.bin', [0x89, 0, 0, 0, 0xff]),
    file('stack.yaml', 'heat_template_version: 2018-08-31\n', { 'resource:web': { x: 10, y: 20 } }),
  ],
};

/** Released: every later version has to open it. */
const FORMAT_1 =
  '#share=1.468.C_BmZhFhgABFjSOPl2w8D2SBMB8Q62XklxTkJJak6mUV5-dVcykoKKXlF-UmlihZKRjqgLh5ibmpQI5ScEZ-gUJmnsLRxsObU47uUgJLFuXng1QqFZckJmfrVSbm5kDEU_PKMovy83JT80qKgfLRQDGIqH5BUX4KRCFQLBasuCC_OLMkMz8PpBLkAqAQknkwMZBtqcX5pUXJqVblqUkgcQWlCpAzDXQUlCqBDCMDhVqwUhBZy1XLhep1j4tPMqSALBDmBWIU17zfvb8gsQjo1ZLUomKg0cWZValAE2t50QwpPnUtnBXIAmEOIM7JT8_XS8rM6wSy_6MqXf7r9R4lIAuEuYAY4aeM1MSS-JLUXHDAx5cBbQT6HuR-QwtdAwtdY0OgpYxMIgy4ow0VoEYiul50fyPAb_RQQNeK7lsEcGBE-B1dF7rHESAbqAsRDAHerGwgURYgfAqktwJlGRgA';

function fragmentOf(bytes) {
  const data = Buffer.from(deflateSync(bytes)).toString('base64url');
  return `#share=1.${data.length}.${data}`;
}

test('format 1 opens whole', () => {
  expect(readFragment(FORMAT_1)).toEqual({ ok: true, work: SHOP, faults: [] });
});

test('what is written is read back, and needs no escaping in a link', () => {
  const fragment = writeFragment(SHOP);
  expect(fragment).toMatch(/^#share=1\.\d+\.[\w-]+$/);
  expect(readFragment(fragment).work).toEqual(SHOP);
});

test('a link survives being folded by mail, and ending a sentence', () => {
  expect(readFragment(`${FORMAT_1.replace(/.{72}/g, '$&\r\n ')}). Thanks`).work).toEqual(SHOP);
});

test('a link that is cut anywhere says so', () => {
  for (let end = '#share='.length; end < FORMAT_1.length; end++)
    expect(readFragment(FORMAT_1.slice(0, end)).reason).toContain('is cut short');
  expect(readFragment('#share=1.400.abcd').reason).toContain('it has 4 of its 400 characters');
});

test('a changed character never gives other contents without a word', () => {
  const texts = (files) => files.map(({ text }) => text);
  for (let at = '#share='.length; at < FORMAT_1.length; at++) {
    const shared = readFragment([...FORMAT_1].with(at, '7').join(''));
    if (shared.ok && shared.faults.length === 0)
      expect(texts(shared.work.files)).toEqual(expect.arrayContaining(texts(SHOP.files)));
  }
});

test.each([
  ['a newer Hotplate', '#share=2.whatever'],
  ['is damaged', '#share=1.5.abcde'],
  ['not a zip', fragmentOf(strToU8('hello'))],
  ['could lead out of the workspace', fragmentOf(zipSync({ '../a.yaml': strToU8('a') }))],
])('a link is refused: %s', (cause, fragment) => expect(readFragment(fragment).reason).toContain(cause));

test('more than the limit is neither packed nor unpacked', () => {
  const size = 2 ** 20 + 1;
  expect(readFragment(fragmentOf(new Uint8Array(size)), 1).reason).toContain('limit of 1 MB');
  const files = [{ ...SHOP.files[2], text: 'a'.repeat(size) }];
  expect(() => writeFragment({ ...SHOP, files }, 1)).toThrow('limit of 1 MB');
});
