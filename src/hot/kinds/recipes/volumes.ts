import { names } from '../topology';
import { join } from './links';
import { AlreadyConnected, owned, point, type Recipe, stem } from './recipe';

export const VOLUME_RECIPES: readonly Recipe[] = [
  {
    between: [['volume'], ['server']],
    write(draft, volume, server) {
      if (server.resource && names(draft.template, server.resource, 'volume', volume.value))
        throw new AlreadyConnected(volume, server);
      return join(draft, 'volume-attachment', `${stem(volume)}_attachment`, [
        ['volume_id', volume],
        ['instance_uuid', server],
      ]);
    },
  },
  {
    between: [['volume-attachment'], ['server']],
    write: (draft, link, server) => point(draft, owned(link), 'instance_uuid', server),
  },
  {
    between: [['volume-attachment'], ['volume']],
    write: (draft, link, volume) => point(draft, owned(link), 'volume_id', volume),
  },
];
