import type { NetworkModel, Source } from '../../network';
import type { RuleContext } from '../context';
import type { Fix, Rule, RuleInfo } from '../rule';
import { findingAt, networkIn, placeKey } from './whole-stack';

/** A reason for a launch to fail, with its place in any file of the stack. */
export interface LaunchFault {
  readonly source: Source;
  readonly message: string;
  /** The default is a warning. */
  readonly severity?: 'hint' | undefined;
  /** Faults that have the same cause get one finding, at the first of them. */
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
      for (const { source, cause, severity = 'warning', ...details } of find(context, networkIn(context))) {
        const key = cause ?? placeKey(source);
        if (reported.has(key)) continue;
        const isWholeResource = source.path.length === 2;
        const findings = findingAt(context, info, source, { ...details, severity, onKey: isWholeResource });
        if (findings.length > 0) reported.add(key);
        yield* findings;
      }
    },
  };
}
