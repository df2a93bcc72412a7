import { newerObjections } from '../../kinds/newer-checks';
import { activeInstances } from '../queries/resources';
import type { Rule } from '../rule';

export const refusedByNewerHeat: Rule = {
  id: 'refused-by-newer-heat',
  summary: 'Properties that older releases of Heat accept, and newer ones refuse.',
  *check(context) {
    for (const instance of activeInstances(context)) {
      if (!instance.properties) continue;
      for (const { path, message, isReleased } of newerObjections(
        instance.builtinType,
        instance.properties.values,
      ))
        yield {
          severity: isReleased ? 'warning' : 'hint',
          message: `${isReleased ? 'Today’s Heat refuses' : 'A coming release of Heat will refuse'} this. ${message}`,
          path: instance.pathOf(path),
          onKey: true,
        };
    }
  },
};
