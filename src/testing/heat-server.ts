import { hasPythonModules, startCloudProcess } from './cloud-process';
import { hasHeat } from './oracle';

export const hasHeatServer = hasHeat && hasPythonModules('keystone');

/** Starts a throwaway Keystone and Heat, which takes half a minute. `flags` are such as `--stub-cloud`. */
export function startHeatServer(...flags) {
  return startCloudProcess('tools/heat-server', flags);
}
