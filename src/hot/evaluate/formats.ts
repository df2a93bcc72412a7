/** The custom constraints that need no cloud. The others name things that only a cloud can look up. */
import ipaddr from 'ipaddr.js';
import { parseJson } from '../model';

interface Format {
  /** What a value must be, for a message. */
  readonly expected: string;
  accepts(text: string, today: string | undefined): boolean;
}

const isIpv4 = (text: string): boolean => ipaddr.IPv4.isValidFourPartDecimal(text);
const isIpv6 = (text: string): boolean => !text.includes('%') && ipaddr.IPv6.isValid(text);

export const isIpAddress = (text: string): boolean => isIpv4(text) || isIpv6(text);

function isCidr(text: string): boolean {
  const [, address = '', prefix] = /^(.*)\/(0|[1-9]\d*)$/.exec(text) ?? [];
  return isIpv4(address) ? Number(prefix) <= 32 : isIpv6(address) && Number(prefix) <= 128;
}

const MAC =
  /^(?:\w{1,2}([:-])\w{1,2}(?:\1\w{1,2}){4}|\w{1,4}([:.-])\w{1,4}\2\w{1,4}|\w{5,6}[:-]\w{5,6}|\w{11,12})$/;

function isDnsName(text: string): boolean {
  const name = text.replace(/\.$/, '');
  const isNumericTop = /\.\d+\.$/.test(text);
  const isLabel = (label: string): boolean => /^(?!-)[a-z\d-]{1,63}(?<!-)$/.test(label);
  return text === '' || (name.length <= 255 && !isNumericTop && name.split('.').every(isLabel));
}

const ISO_TIME =
  /^(\d{4})(?:-?(\d\d?)(?:-?(\d\d?)(?:[ T](\d\d)(?::?(\d\d))?(?::?(\d\d?)(?:[.,]\d+)?)?(?:Z|[-+]\d\d:?(?:\d\d)?)?)?)?)?$/;

/** The day of an ISO 8601 time, as YYYY-MM-DD. */
function dayOf(text: string): string | undefined {
  const [, year, month = '1', day = '1', hour = '0', minute = '0', second = '0'] = ISO_TIME.exec(text) ?? [];
  if (year === undefined || +hour > 23 || +minute > 59 || +second > 59) return undefined;
  const written = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(written).toJSON()?.startsWith(written) ? written : undefined;
}

const CRON_MAXIMA = [59, 23, 31, 12, 7, 59];

function isCron(text: string): boolean {
  const fields = text.trim().split(/\s+/);
  const fits = (field: string, index: number): boolean =>
    /^[\w*?,/#()-]+$/.test(field) &&
    (field.match(/(?<![/#\d])\d+/g) ?? []).every((number) => +number <= (CRON_MAXIMA[index] ?? 0));
  return text === '' || /^@[a-z]+$/.test(text) || ([5, 6].includes(fields.length) && fields.every(fits));
}

function isTimeZone(text: string): boolean {
  try {
    return text === '' || Boolean(new Intl.DateTimeFormat('en', { timeZone: text }));
  } catch {
    return false;
  }
}

function isToCome(text: string, today: string | undefined): boolean {
  const day = dayOf(text.trim());
  return text === '' || (day !== undefined && day >= (today?.slice(0, 10) ?? ''));
}

export const FORMATS: ReadonlyMap<string, Format> = new Map(
  Object.entries<Format>({
    ip_addr: { expected: 'an IP address', accepts: isIpAddress },
    net_cidr: { expected: 'an address range such as 10.0.0.0/24', accepts: isCidr },
    ip_or_cidr: {
      expected: 'an IP address or a range',
      accepts: (text) => isIpAddress(text) || isCidr(text),
    },
    mac_addr: { expected: 'a MAC address', accepts: (text) => MAC.test(text) && !/[g-z_]/i.test(text) },
    dns_name: { expected: 'a DNS name in lower case', accepts: isDnsName },
    rel_dns_name: {
      expected: 'a DNS name in lower case, without a final dot',
      accepts: (text) => !text.endsWith('.') && text.length <= 252 && isDnsName(text),
    },
    dns_domain: {
      expected: 'a DNS domain in lower case, with a final dot',
      accepts: (text) => text === '' || (text.endsWith('.') && isDnsName(text)),
    },
    iso_8601: {
      expected: 'a time such as 2030-01-31T12:00:00Z',
      accepts: (text) => dayOf(text) !== undefined,
    },
    expiration: { expected: 'a time in the future, written like 2030-01-31T12:00:00Z', accepts: isToCome },
    json_string: { expected: 'JSON', accepts: (text) => text === '' || parseJson(text) !== undefined },
    cron_expression: { expected: 'a cron expression', accepts: isCron },
    timezone: { expected: 'a time zone such as Europe/Paris', accepts: isTimeZone },
  }),
);
