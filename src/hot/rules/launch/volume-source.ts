import { entryOf, resourceWithId, type Value } from '../../evaluate';
import { knownValue, type NetworkModel, sourceOf, type Volume } from '../../network';
import type { Path } from '../../syntax';
import { builtWithRole, labelOf } from '../queries/built';
import { valuesAt } from '../queries/id-uses';
import { launchRule } from '../queries/launch-rule';
import { isSet } from '../queries/resources';

export const volumeSource = launchRule(
  {
    id: 'volume-source',
    summary: 'A server boots from an empty volume, or a copy is smaller than its original.',
  },
  function* (context, model) {
    if (model.volumes.size === 0) return;
    for (const { instance, resource } of builtWithRole(context, 'server')) {
      for (const [steps, disk] of isSet(instance.values.image) ? [] : bootDisksIn(instance.values)) {
        const volume = volumeWithId(model, entryOf(disk, 'volume_id'));
        if (volume && knownValue(volume.isBootable) === false)
          yield {
            source: sourceOf(instance, [...steps, 'volume_id']),
            message: `${labelOf(volume)} is empty, so Nova refuses to boot ${labelOf(resource)} from it. Give the volume an image.`,
          };
      }
    }
    for (const { instance, resource } of builtWithRole(context, 'volume')) {
      const original = volumeWithId(model, instance.values.source_volid);
      const [size, least] = [model.volumes.get(resource.key), original].map((each) =>
        knownValue(each?.gigabytes),
      );
      if (original && size !== undefined && least !== undefined && size < least)
        yield {
          source: sourceOf(instance, ['size']),
          message: `Cinder refuses a copy that is smaller than ${labelOf(original)}. Set size to at least ${least}, or leave it out.`,
        };
    }
  },
);

function volumeWithId(model: NetworkModel, value: Value | undefined): Volume | undefined {
  return model.volumes.get(resourceWithId(value)?.join('/') ?? '');
}

function bootDisksIn(server: Value): [Path, Value][] {
  return [
    ...valuesAt(server, ['block_device_mapping', '*']).filter(
      ([, disk]) => entryOf(disk, 'device_name') === 'vda',
    ),
    ...valuesAt(server, ['block_device_mapping_v2', '*']).filter(
      ([, disk]) => (entryOf(disk, 'boot_index') ?? 0) === 0,
    ),
  ];
}
