import { hasPythonModules, startCloudProcess } from './cloud-process';

const SERVICES = ['keystone', 'heat', 'neutron', 'nova', 'placement', 'glance', 'cinder', 'octavia'];

export const hasOpenStackServer = hasPythonModules(...SERVICES);

/**
 * Starts a throwaway OpenStack in which stacks are really created, which takes half a minute and 1.3 GB. `flags` are
 * such as `--image debian` or `--without octavia`. The result also has `urls`, by service type, and `project_id`.
 */
export function startOpenStackServer(...flags) {
  return startCloudProcess('tools/openstack-server', flags);
}
