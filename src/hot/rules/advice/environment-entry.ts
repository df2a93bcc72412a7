import { allTypes, typeSchema } from '../../catalog';
import { isNumeric, parameterType, pythonText } from '../../evaluate';
import { type EnvironmentFile, MERGE_STRATEGIES, VALUE_SECTIONS } from '../../model';
import { reachedStacks, stacksByParameter } from '../../stack';
import { at, children, lineNumberOf, nodeAt } from '../../syntax';
import type { RuleContext } from '../context';
import type { Fix, Rule } from '../rule';
import { renameFix, replaceFix } from '../suggest';

interface Slip {
  readonly message: string;
  readonly line: number;
  readonly fix?: Fix | undefined;
}

type SlipFinder = (environment: EnvironmentFile, context: RuleContext) => Iterable<Slip>;

export const environmentEntry: Rule = {
  id: 'environment-entry',
  summary: 'An entry of an environment has no effect, or not the one that it seems to have.',
  *check(context) {
    for (const environment of context.isRoot ? context.stack.tree.environmentFiles : []) {
      for (const find of [
        repeatedKeys,
        misspeltDefaults,
        changedNumbers,
        unknownStrategies,
        misspeltTargets,
      ]) {
        for (const { message, line, fix } of find(environment, context)) {
          yield {
            severity: 'warning',
            message: `In ${environment.file}:${line}: ${message}`,
            path: ['heat_template_version'],
            onKey: true,
            origin: { file: environment.file, line },
            originFix: fix,
          };
        }
      }
    }
  },
};

const repeatedKeys: SlipFinder = function* ({ document }) {
  if (document?.root.kind !== 'map') return;
  const { root, text } = document;
  for (const map of [root, ...root.members.map(({ value }) => value)]) {
    if (map.kind !== 'map' || map.isAsWritten) continue;
    for (const { name, start } of map.members) {
      const winner = map.entries.get(name);
      if (!winner || winner.start === start) continue;
      const message = `${name} is set again on line ${lineNumberOf(text, winner.start)}, so Heat ignores this one.`;
      yield { message, line: lineNumberOf(text, start) };
    }
  }
};

/** One environment often serves several stacks, so a name that no template has is reported only if it looks misspelt. */
const misspeltDefaults: SlipFinder = function* ({ data, lineOf }, { stack, template, speller }) {
  const { defaults } = stack.tree.environment;
  let declared: string[] | undefined;
  for (const [key] of children(at(data, 'parameter_defaults'))) {
    const name = String(key);
    if (template.parameters.has(name) || stacksByParameter(stack).has(name)) continue;
    if (!reachedStacks(stack).isComplete) return;
    declared ??= [...stacksByParameter(stack).keys()];
    const suggestion = speller.suggest(name, declared, (other) => defaults.has(other));
    const path = ['parameter_defaults', name];
    const message = `No template of this stack has a parameter ${name}, so Heat ignores it.${suggestion.text}`;
    if (suggestion.name !== undefined)
      yield { message, line: lineOf(path), fix: renameFix(path, suggestion) };
  }
};

/** YAML reads `1.10` as 1.1 and `0755` as 493 before Heat turns the value into text. */
const changedNumbers: SlipFinder = function* ({ document, lineOf }, { stack, template }) {
  if (!document) return;
  for (const section of VALUE_SECTIONS) {
    const values = nodeAt(document.root, [section]);
    for (const [name, { value }] of values?.kind === 'map' ? values.entries : []) {
      if (value.kind !== 'scalar' || !isNumeric(value.data)) continue;
      const written = document.text.slice(value.start, value.end);
      if (!/^[-+.\d]/.test(written) || written === pythonText(value.data)) continue;
      const templates =
        section === 'parameters'
          ? [template]
          : (stacksByParameter(stack).get(name) ?? []).map((each) => each.template);
      if (
        !templates.some(
          ({ parameters }) => parameters.has(name) && parameterType(parameters.get(name)) === 'string',
        )
      )
        continue;
      const path = [section, name];
      yield {
        message: `YAML reads the value of ${name} as a number, so the text that arrives is not the one written. Put it in quotes.`,
        line: lineOf(path),
        fix: {
          label: 'Put it in quotes',
          changes: [{ op: 'set', path, value: written }],
          risk: 'changes-stack',
        },
      };
    }
  }
};

const unknownStrategies: SlipFinder = function* ({ data, lineOf }, { speller }) {
  for (const [name, strategy] of children(at(data, 'parameter_merge_strategies'))) {
    if (typeof strategy !== 'string' || MERGE_STRATEGIES.some((known) => known === strategy)) continue;
    const suggestion = speller.suggest(strategy, MERGE_STRATEGIES);
    const path = ['parameter_merge_strategies', name];
    const message = `Heat ignores a strategy other than ${MERGE_STRATEGIES.join(', ')}.${suggestion.text}`;
    yield { message, line: lineOf(path), fix: replaceFix(path, suggestion) };
  }
};

/** A plug-in may supply any type, so only a target that is spelt much like one of Heat's own is reported. */
const misspeltTargets: SlipFinder = function* ({ data, lineOf }, { stack, speller }) {
  for (const [type, target] of children(at(data, 'resource_registry'))) {
    if (typeof target !== 'string' || !/::.*[^*]$/.test(target) || typeSchema(target)) continue;
    if (stack.nesting.registry.resolve(target, '', '').kind !== 'unknown') continue;
    const suggestion = speller.suggest(target, allTypes().keys());
    const path = ['resource_registry', type];
    const message = `Heat has no type ${target}.${suggestion.text}`;
    if (suggestion.text) yield { message, line: lineOf(path), fix: replaceFix(path, suggestion) };
  }
};
