import { Unknown } from '../../evaluate';
import { isConfig, resourceWithId, setKeyFix, valuesOf, withRole } from '../queries/resources';
import type { Rule } from '../rule';

const FORMAT = 'user_data_format';

export const ignoredUserData: Rule = {
  id: 'ignored-user-data',
  summary: 'A server’s user data does not reach cloud-init in the default format.',
  *check(context) {
    // A deployment needs SOFTWARE_CONFIG, so where there are any the choice is the author's.
    const isRawEnough = withRole(context, 'deployment', 'deployment-group').length === 0;
    for (const server of withRole(context, 'server')) {
      const { user_data: data, [FORMAT]: format } = valuesOf(server);
      if (format !== 'HEAT_CFNTOOLS') continue;
      const config = resourceWithId(context, data);
      const start = data instanceof Unknown ? data.clues.pieces?.[0]?.text : data;
      const isCloudConfig = typeof start === 'string' && start.startsWith('#cloud-config');
      if (!isCloudConfig && !isConfig(config)) continue;
      const harm = config
        ? `the server gets the ID of ${config.name}, not its content`
        : 'cloud-init does not read this as cloud-config';
      yield {
        severity: 'warning',
        message: `With the format ${format}, ${harm}. Set ${FORMAT} to RAW or SOFTWARE_CONFIG.`,
        path: server.pathOf(['user_data']),
        onKey: true,
        fix: isRawEnough ? setKeyFix(context, [...server.path, 'properties'], FORMAT, 'RAW') : undefined,
      };
    }
  },
};
