import type { Intent } from '../edits';
import { asCall, type Draft, displayPath, EditRefused, type Template } from '../model';
import { at, type Data, type DataMap, isScalar } from '../syntax';
import { childField, type FormField } from './field';
import { expectOwner } from './intents';
import { summary } from './summary';
import { readLine, textOf } from './typed-text';

export const RULE_COLUMNS = ['protocol', 'ports', 'remote'] as const;
export type RuleColumn = (typeof RULE_COLUMNS)[number];

const PORT_KEYS = ['port_range_min', 'port_range_max'] as const;

/** A cell of the table of a security group's rules. One that is not `plain` cannot be typed in. */
export interface RuleCell {
  readonly text: string;
  readonly plain: boolean;
}

export function ruleCell(template: Template, rule: Data, column: RuleColumn | 'direction'): RuleCell {
  if (asCall(rule, template.version))
    return { text: column === 'remote' ? summary(template, rule) : '', plain: false };
  if (column === 'remote' && at(rule, 'remote_mode') === 'remote_group_id') {
    const group = at(rule, 'remote_group_id') ?? undefined;
    return { text: group === undefined ? 'this group' : summary(template, group), plain: false };
  }
  const keys = column === 'ports' ? PORT_KEYS : [column === 'remote' ? 'remote_ip_prefix' : column];
  const values = keys.map((key) => at(rule, key) ?? null);
  const texts = values.map((value) => (isScalar(value) ? textOf(value) : summary(template, value)));
  return { text: [...new Set(texts)].join('-'), plain: values.every(isScalar) };
}

export function typeIntoRule(rule: FormField, column: RuleColumn, typed: string): Intent {
  return (draft) => {
    expectOwner(draft, rule.path);
    const text = typed.trim().replace(/^(any|all)$/i, '');
    if (column === 'protocol') setKey(draft, rule, 'protocol', text.toLowerCase());
    else if (column === 'ports') setPorts(draft, rule, text);
    else setRemote(draft, rule, text);
    return `Sets the ${column} of ${displayPath(rule.path)}`;
  };
}

export function addRule(rules: FormField, rule: DataMap): Intent {
  return (draft) => {
    draft.append(rules.path, rule);
    return `Adds a rule to ${rules.path[1]}`;
  };
}

function setPorts(draft: Draft, rule: FormField, text: string): void {
  const [match, min = '', max = min] = /^(\d*)(?:\s*[-–:]\s*(\d*))?$/.exec(text) ?? [];
  if (match === undefined) throw new EditRefused('Give a port, such as 22, or a range, such as 8000-8080.');
  // For ICMP the two are a type and a code.
  const isIcmp = /icmp|^(1|58)$/.test(textOf(draft.get([...rule.path, 'protocol'])));
  if (!isIcmp && max !== '' && Number(min) > Number(max))
    throw new EditRefused('A range goes from the lower port to the higher.');
  setKey(draft, rule, 'port_range_min', min);
  setKey(draft, rule, 'port_range_max', max);
}

/** Neutron refuses a range of the other IP version, so the rule's version follows its range. */
function setRemote(draft: Draft, rule: FormField, text: string): void {
  setKey(draft, rule, 'remote_ip_prefix', text);
  const version = draft.get([...rule.path, 'ethertype']) ?? 'IPv4';
  const wanted = text.includes(':') ? 'IPv6' : 'IPv4';
  if (text !== '' && isScalar(version) && version !== wanted) setKey(draft, rule, 'ethertype', wanted);
}

/** A rule that loses its last key stays, since an empty rule allows everything. */
function setKey(draft: Draft, rule: FormField, key: string, text: string): void {
  const field = childField(rule, key);
  if (text === '') draft.remove(field.path);
  else draft.set(field.path, readLine(draft.template, field, text, draft.get(field.path)));
}
