import { Cannot } from '../../model';
import { addLink } from '../create';
import { names, naming } from '../topology';
import { alreadyConnected, owned, point, type Recipe, stem } from './recipe';

export const VOLUME_RECIPES: readonly Recipe[] = [
  {
    between: [['volume'], ['server']],
    write(draft, volume, server) {
      const { template } = draft;
      const [user] = (['volume-attachment', 'server'] as const).flatMap((role) =>
        naming(template, role, 'volume', volume.value),
      );
      if (user && (user.name === server.name || names(template, user, 'server', server.value)))
        throw alreadyConnected(volume, server);
      if (user) throw new Cannot(`${volume.name} is already attached, by ${user.name}.`);
      const properties = { instance_uuid: server.value, volume_id: volume.value };
      const link = addLink(draft, 'volume-attachment', `${stem(volume)}_attachment`, properties, [
        volume.resource,
        server.resource,
      ]);
      return `Adds volume attachment ${link.name}`;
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
