import type { NetworkModel, Source } from '../../network';
import type { RuleContext } from '../context';
import type { Finding, Fix, Rule, RuleInfo } from '../rule';
import { findingAt, networkIn, placeKey } from './whole-stack';

/** A reason for a launch to fail, with its place in any file of the stack. */
export interface LaunchFault {
  readonly source: Source;
  readonly message: string;
  /** Faults in one file that have the same cause get one warning, at the first of them. */
  readonly cause?: string | undefined;
  /** It is offered only in the file of the source. */
  readonly fix?: Fix | undefined;
}

/**
 * Makes a rule that looks at the whole stack. A line that many resources are made from gets one warning, about the
 * first of them.
 */
export function launchRule(
  info: RuleInfo,
  find: (context: RuleContext, model: NetworkModel) => Iterable<LaunchFault>,
): Rule {
  return {
    ...info,
    *check(context) {
      const reported = new Set<string>();
      for (const { source, message, fix, cause } of find(context, networkIn(context))) {
        const place = placeKey(cause === undefined ? source : { file: source.file, path: [cause] });
        if (reported.has(place)) continue;
        const findings = warningAt(context, info, { source, message, fix });
        if (findings.length > 0) reported.add(place);
        yield* findings;
      }
    },
  };
}

export function warningAt(
  context: RuleContext,
  rule: RuleInfo,
  { source, message, fix }: LaunchFault,
): Finding[] {
  const isWholeResource = source.path.length === 2;
  return findingAt(context, rule, source, { severity: 'warning', message, fix, onKey: isWholeResource });
}
