import './rules.css';
import { ChevronDown, ChevronUp, Plus, X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import {
  addRule,
  childField,
  controlFor,
  type FormField,
  nameOf,
  RULE_COLUMNS,
  type RuleColumn,
  remoteGroups,
  ruleCell,
  setField,
  typeIntoRule,
} from '../../../../hot/forms';
import { RULE_PRESETS } from '../../../../hot/kinds';
import { children, type Data, equal } from '../../../../hot/syntax';
import { IconButton } from '../../../kit/Button';
import { useFormTemplate } from '../contexts';
import type { ControlProps } from '../controls/control';
import { RefusalMessage, type TryIntent } from '../controls/RefusalMessage';
import { Select } from '../controls/Select';
import { discardBeneath, type TextInputState, useTextInput } from '../controls/text-input';
import { MapFields } from './MapFields';
import type { HasRows } from './row';

/** A narrow rule to start from, since an empty one would allow everything. */
const OTHER_RULE = {
  protocol: 'tcp',
  port_range_min: 8080,
  port_range_max: 8080,
  remote_ip_prefix: '10.0.0.0/8',
};

/** The column holds any IPv4 range. A longer remote, such as an IPv6 range, gets a line of its own. */
const REMOTE_ROOM = '255.255.255.255/32'.length;

/** A security group's rules, one to a line. */
export function RuleTable({ field, value, run, Row }: ControlProps & HasRows): ReactNode {
  const rules = children(value);
  return (
    <div className="control rules">
      {rules.length === 0 ? (
        <p className="soft">No rules: nothing is let in.</p>
      ) : (
        <table aria-label={nameOf(field)}>
          <thead>
            <tr>
              <th>Way</th>
              <th>Proto</th>
              <th>Ports</th>
              <th>Remote</th>
              <th>
                <span className="unseen">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rules.map(([index, rule]) => (
              <Rule key={index} field={childField(field, index)} rule={rule} run={run} Row={Row} />
            ))}
          </tbody>
        </table>
      )}
      <div className="rule-presets">
        {Object.entries({ ...RULE_PRESETS, Other: OTHER_RULE }).map(([label, preset]) => (
          <button
            key={label}
            type="button"
            aria-label={`Add rule: ${label}`}
            disabled={preset !== OTHER_RULE && rules.some(([, rule]) => equal(rule, preset))}
            onClick={() => run(addRule(field, preset))}
          >
            <Plus />
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

interface RuleProps extends HasRows {
  readonly field: FormField;
  readonly rule: Data;
  readonly run: TryIntent;
}

function Rule({ field, rule, run, Row }: RuleProps): ReactNode {
  const { template } = useFormTemplate();
  const [expanded, setExpanded] = useState(false);
  const groupsId = useId();
  const entries = {
    protocol: useCell(field, rule, 'protocol'),
    ports: useCell(field, rule, 'ports'),
    remote: useCell(field, rule, 'remote'),
  };
  const name = `rule ${Number(field.path.at(-1)) + 1}`;
  const refusal = Object.values(entries).find((entry) => entry.refusal)?.refusal;
  const direction = ruleCell(template, field, rule, 'direction');
  const isRecord = controlFor(template, field, rule) === 'map';
  const computed = (text: string): ReactNode =>
    text && (
      <button type="button" className="chip truncated" title={text} onClick={() => setExpanded(true)}>
        {text}
      </button>
    );

  return (
    <>
      <tr>
        <td>
          {direction.plain ? (
            <Select
              className="rule-cell"
              aria-label={`Direction of ${name}`}
              value={direction.text || 'ingress'}
              onChange={({ target }) => run(setField(childField(field, 'direction'), target.value))}
            >
              <option value="ingress">in</option>
              <option value="egress">out</option>
            </Select>
          ) : (
            computed(direction.text)
          )}
        </td>
        {RULE_COLUMNS.map((column) => {
          const { plain, text } = ruleCell(template, field, rule, column);
          return (
            <td
              key={column}
              className={column === 'remote' && text.length > REMOTE_ROOM ? 'rule-long-remote' : undefined}
            >
              {plain ? (
                <input
                  className="rule-cell"
                  aria-label={`${column} of ${name}`}
                  placeholder="any"
                  title={text}
                  list={column === 'remote' ? groupsId : undefined}
                  {...entries[column].box}
                />
              ) : (
                computed(text)
              )}
              {plain && column === 'remote' && (
                <datalist id={groupsId}>
                  {remoteGroups(template, field).map((group) => (
                    <option key={group} value={group} />
                  ))}
                </datalist>
              )}
            </td>
          );
        })}
        <td>
          <IconButton
            icon={expanded ? ChevronUp : ChevronDown}
            label={`All of ${name}`}
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          />
          <IconButton
            icon={X}
            label={`Remove ${name}`}
            onClick={() => {
              discardBeneath(field.path);
              setExpanded(false);
              run(setField(field, undefined));
            }}
          />
        </td>
      </tr>
      {(refusal || expanded) && (
        <tr className="rule-details">
          <td colSpan={5}>
            <RefusalMessage refusal={refusal} />
            {expanded &&
              (isRecord ? <MapFields Row={Row} field={field} noun="field" /> : <Row field={field} />)}
          </td>
        </tr>
      )}
    </>
  );
}

function useCell(field: FormField, rule: Data, column: RuleColumn): TextInputState {
  const { template } = useFormTemplate();
  return useTextInput({
    path: field.path,
    kind: column,
    written: ruleCell(template, field, rule, column).text,
    intent: (text) => typeIntoRule(field, column, text),
  });
}
