import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasOpenssl, selfSignedCertificate } from '../../../testing/certificate';
import { FakeCloud, failureModes, faultOf } from '../../../testing/fake-cloud';
import { startProxy } from '../../../testing/fake-proxy';
import { proxyFor } from './proxy';

test.each([
  ['https://a.example.org', { HTTP_PROXY: 'one', HTTPS_PROXY: undefined }, undefined],
  ['https://a.example.org', { https_proxy: 'one:80' }, 'one'],
  ['http://a.example.org', { ALL_PROXY: 'https://one' }, 'one'],
  ['https://a.example.org', { NO_PROXY: '*' }, undefined],
  ['https://a.example.org', { NO_PROXY: 'other, example.org' }, undefined],
  ['https://example.org', { NO_PROXY: '.example.org' }, undefined],
  ['https://a.example.org:5000', { no_proxy: 'a.example.org:5000' }, undefined],
  ['https://a.example.org:5000', { no_proxy: 'a.example.org:8004' }, 'usual'],
  ['https://192.0.2.7', { NO_PROXY: '192.0.2.0/24' }, undefined],
  ['https://192.0.2.7', { NO_PROXY: '2.7,::/0' }, 'usual'],
])('the proxy for %s with %j is %s', (url, variables, host) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: 'http://usual', ...variables })?.host).toBe(host);
});

test('a proxy of another kind is refused, and its password is not shown', () => {
  expect(() => proxyFor(new URL('https://example.org'), { HTTPS_PROXY: 'socks5://ann:secret@one' })).toThrow(
    /^HTTPS_PROXY must be the URL of an http or https proxy\.$/,
  );
});

test('a change whose answer is lost behind a proxy is still known to have been sent', async () => {
  const [cloud, proxy] = [await FakeCloud.start(), await startProxy()];
  const stack = cloud.addStack('shop');
  cloud.failRequests(/^DELETE/, failureModes.lostAnswer);
  expect(await cloud.relay({}, { HTTP_PROXY: proxy.host })('stack/delete', stack)).toEqual(stack);
  expect(proxy.asked).toHaveLength(cloud.requests.length);
});

describe.skipIf(!hasOpenssl)('through a tunnel', () => {
  test.each([
    ['127.0.0.1', 'ann:s%40fe', undefined],
    ['127.0.0.1', 'ann:wrong', /^Keystone at \S+ \(through the proxy [\w.:]+\) cannot be .* status 407\.$/],
    ['192.0.2.1', 'ann:s%40fe', /is not trusted: it is for another host/],
  ])('a certificate for %s, with the login %s', async (address, login, message) => {
    const certificate = selfSignedCertificate(address);
    const [cloud, proxy] = [await FakeCloud.start(certificate), await startProxy('ann:s@fe')];
    const variables = { HTTPS_PROXY: `http://${login}@${proxy.host}` };
    const call = cloud.relay({ cacert: certificate.path }, variables)('stack/list');
    if (message) await expect(call).rejects.toThrow(message);
    else expect([await call, proxy.asked.length]).toEqual([{ stacks: [] }, 2]);
  });

  test('a proxy that never answers is given up on', async () => {
    const silent = createServer((socket) => socket.on('error', () => {}).resume());
    await once(silent.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => silent.close());
    const cloud = await FakeCloud.start(selfSignedCertificate());
    cloud.timeouts.readMs = 50;
    const call = cloud.relay({}, { HTTPS_PROXY: `127.0.0.1:${silent.address().port}` });
    expect((await faultOf(call('stack/list'))).kind).toBe('timeout');
  });
});
