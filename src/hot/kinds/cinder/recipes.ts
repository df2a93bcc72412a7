import { join } from '../common/links';
import { AlreadyConnected, enlist, hasType, owned, point, type Recipe, stem } from '../common/recipe';
import { names } from '../common/topology';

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
  {
    between: [['other'], ['other']],
    write(draft, volumeType, project) {
      if (!hasType(volumeType, 'OS::Cinder::VolumeType') || !hasType(project, 'OS::Keystone::Project'))
        return undefined;
      const label = enlist(draft, owned(volumeType), 'projects', project);
      draft.setProperty(owned(volumeType), 'is_public', false);
      return `${label}, and keeps the type from other projects`;
    },
  },
];
