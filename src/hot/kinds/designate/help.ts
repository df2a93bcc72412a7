import type { HelpByType } from '../common/help';

export const DESIGNATE_HELP: HelpByType = {
  'OS::Designate::Zone': {
    about: 'A DNS domain that the cloud’s name servers answer for. Record sets go in it.',
    properties: {
      name: 'The domain. It must end with a dot, as “example.org.” does.',
      email: 'Whom to write to about the zone. A primary zone needs it.',
      type: 'PRIMARY keeps its records in this cloud. SECONDARY copies them from other name servers.',
      primaries: 'The name servers that a secondary zone is copied from.',
      ttl: 'Seconds for which resolvers may cache its records, unless a record set says otherwise.',
      description: 'A note on what the zone is for, of at most 160 characters.',
    },
  },
  'OS::Designate::RecordSet': {
    about: 'The DNS records of one name and type in a zone, such as the addresses of www.',
    properties: {
      zone: 'The zone that gets the records.',
      name: 'Such as www, to which the zone’s name is added, or a full name that ends with a dot.',
      type: 'What the records hold: A for IPv4 addresses, AAAA for IPv6, CNAME for another name.',
      records: 'The answers, one to an item. There must be at least one, and for a CNAME exactly one.',
      ttl: 'Seconds for which resolvers may cache these records. Left out, the zone’s ttl applies.',
      description: 'A note on what the records are for, of at most 160 characters.',
    },
  },
};
