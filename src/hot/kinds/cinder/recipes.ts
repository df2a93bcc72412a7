import { joinByLink } from '../common/links';
import {
  AlreadyConnected,
  appendTarget,
  hasType,
  nameStem,
  type Recipe,
  resourceAt,
  setTarget,
} from '../common/recipe';
import { refersTo } from '../common/topology';

export const VOLUME_RECIPES: readonly Recipe[] = [
  {
    between: [['volume'], ['server']],
    write(draft, volume, server) {
      if (server.resource && refersTo(draft.template, server.resource, 'volume', volume.value))
        throw new AlreadyConnected(volume, server);
      return joinByLink(draft, 'volume-attachment', `${nameStem(volume)}_attachment`, [
        ['volume_id', volume],
        ['instance_uuid', server],
      ]);
    },
  },
  {
    between: [['volume-attachment'], ['server']],
    write: (draft, link, server) => setTarget(draft, resourceAt(link), 'instance_uuid', server),
  },
  {
    between: [['volume-attachment'], ['volume']],
    write: (draft, link, volume) => setTarget(draft, resourceAt(link), 'volume_id', volume),
  },
  {
    between: [['other'], ['other']],
    write(draft, volumeType, project) {
      if (!hasType(volumeType, 'OS::Cinder::VolumeType') || !hasType(project, 'OS::Keystone::Project'))
        return undefined;
      const label = appendTarget(draft, resourceAt(volumeType), 'projects', project);
      draft.setProperty(resourceAt(volumeType), 'is_public', false);
      return `${label}, and keeps the type from other projects`;
    },
  },
];
