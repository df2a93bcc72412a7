import type { Input } from '../kinds';
import { CHOSEN_BY_CLOUD, known, required, unknown } from './fields';
import type { Declared, Linker } from './linker';
import { backLinks, memoised } from './memoised';
import type { Field, Key, List, Volume } from './model';

const attachmentsTo = backLinks(
  (linker) => linker.all('attachment'),
  (linker, { declaration }) => linker.reference('server', declaration.server),
);

const attachmentsOf = backLinks(
  (linker) => linker.all('attachment'),
  (linker, { declaration }) => linker.reference('volume', declaration.volume),
);

/** The volumes that a server boots with come before those that are attached later. */
export function volumesOf(linker: Linker, server: Declared<'server'>): List<Key> {
  const { items, more } = attachmentsTo(linker, server);
  const isLater = ({ resource }: Declared<'attachment'>): number => Number(resource !== server.resource);
  const volumes = items
    .toSorted((a, b) => isLater(a) - isLater(b))
    .map(({ declaration }) => declaration.volume);
  const keys = linker.keys('volume', { items: volumes, rest: server.declaration.moreVolumes });
  return { items: keys.items, more: more ?? keys.more };
}

/** A server whose disks are not all known may use any volume. */
const unknownDisks = memoised<undefined, Input | undefined>(
  undefined,
  (linker) =>
    linker.all('server').find(({ unseen, declaration }) => !unseen && declaration.moreVolumes)?.declaration
      .moreVolumes,
);

export function buildVolume(linker: Linker, volume: Declared<'volume'>): Volume {
  const { items, more } = attachmentsOf(linker, volume);
  const mayBeUsed = items.length === 0 ? unknownDisks(linker, undefined) : undefined;
  return {
    gigabytes: required(linker.number(volume.declaration.gigabytes)),
    isBootable: isBootable(volume),
    attachments: {
      items: items.map(({ declaration, source, mayNotExist }) => ({
        server: linker.needed('server', declaration.server),
        device: required(linker.text(declaration.device), CHOSEN_BY_CLOUD),
        source,
        mayNotExist,
      })),
      more: more ?? (mayBeUsed && linker.doubtAbout(mayBeUsed)),
    },
    ...linker.named('volume', volume),
  };
}

function isBootable({ declaration: { image, copyOf }, unseen }: Declared<'volume'>): Field<boolean> {
  if (unseen) return unknown(unseen);
  if (image?.isSet) return known(true);
  return copyOf?.isSet ? unknown(CHOSEN_BY_CLOUD) : known(false);
}
