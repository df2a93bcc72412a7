/** What Cinder refuses in a request that Heat has accepted, and what Nova refuses in an attachment. */
import { type Checks, refuse } from '../common/checks';
import { idHints, MAX_TEXT, matching, refuseEntries, shortTexts } from '../common/request-checks';

export const CINDER_REQUEST_CHECKS: Checks = {
  'OS::Cinder::Volume': [
    ...shortTexts('Cinder', 'name', 'description'),
    idHints('Cinder', 'volumes'),
    refuseEntries(
      'metadata',
      'Cinder takes only text as a value of metadata. Put this one in quotes.',
      (value) => typeof value !== 'string',
    ),
    refuseEntries(
      'metadata',
      `Cinder refuses a key or value of metadata that has more than ${MAX_TEXT} characters. Shorten it.`,
      (value, key) => key.length > MAX_TEXT || (typeof value === 'string' && value.length > MAX_TEXT),
    ),
  ],
  'OS::Cinder::VolumeAttachment': [
    matching(
      'mountpoint',
      /^(\/dev\/[a-z]+\d*)?$/,
      'Nova takes only the name of a device here, such as /dev/vdb. Give one, or leave this out.',
    ),
    refuse(
      'mountpoint',
      '/dev/vda is the root disk, so Nova refuses it or picks another. Use /dev/vdb.',
      (attachment) => attachment.is('mountpoint', '/dev/vda'),
    ),
  ],
};
