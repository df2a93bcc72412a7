import { CircleCheck, CircleHelp, CircleX, Plus } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Question } from '../../../hot/traffic';
import { allowTraffic, askAboutTraffic, trafficCards, useStore } from '../../../store';
import { Button } from '../../kit/Button';
import { PlacedLine } from './PlacedLine';

const VERDICTS = {
  yes: { word: 'Yes.', icon: CircleCheck },
  no: { word: 'No.', icon: CircleX },
  unknown: { word: 'Not known.', icon: CircleHelp },
} as const;

const FIELDS = [
  ['from', 'From'],
  ['to', 'To'],
  ['ports', 'Protocol and port'],
] as const;

const BLANK: Question = { from: '', to: '', ports: '' };

/** "Can A reach B on this port?" The answer follows the fields, and every edit to the stack. */
export function QuestionForm(): ReactNode {
  const listId = useId();
  const names = useStore(
    useShallow(({ shown }) => trafficCards(shown.drawing).map(({ trafficName = '' }) => trafficName)),
  );
  const asked = useStore(({ traffic }) => traffic?.question);
  const [typed, setTyped] = useState(asked ?? BLANK);
  const change = (question: Question): void => {
    setTyped(question);
    const trimmed = { from: question.from.trim(), to: question.to.trim(), ports: question.ports.trim() };
    askAboutTraffic(Object.values(trimmed).includes('') ? undefined : trimmed);
  };
  return (
    <section aria-label="Can it reach?">
      <h3>Can it reach?</h3>
      <div className="traffic-question">
        {FIELDS.map(([field, label]) => (
          <input
            key={field}
            className="input"
            aria-label={label}
            placeholder={field === 'ports' ? 'tcp 443' : label}
            list={field === 'ports' ? undefined : listId}
            spellCheck={false}
            value={typed[field]}
            onChange={({ target }) => change({ ...typed, [field]: target.value })}
          />
        ))}
        <datalist id={listId}>
          {['internet', ...names].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      {asked && <AnswerView key={JSON.stringify(asked)} question={asked} />}
    </section>
  );
}

function AnswerView({ question }: { readonly question: Question }): ReactNode {
  const answer = useStore(({ shown }) => shown.drawing?.trafficDetails?.answer);
  const [refusal, setRefusal] = useState<string>();
  if (typeof answer !== 'object') return <p className="soft">{answer}</p>;
  return (
    <div className="traffic-answer" role="status">
      <strong>{VERDICTS[answer.verdict].word}</strong>
      <ol>
        {answer.steps.map((step) => {
          const Icon = VERDICTS[step.verdict].icon;
          return (
            <li key={`${step.text} ${step.where}`} data-verdict={step.verdict}>
              <Icon role="img" aria-label={VERDICTS[step.verdict].word} />
              <PlacedLine line={step} />
            </li>
          );
        })}
      </ol>
      {answer.verdict !== 'yes' && (
        <Button icon={Plus} onClick={() => setRefusal(allowTraffic(question)?.reason)}>
          <span className="truncated">
            Allow {question.ports} from {question.from}
          </span>
        </Button>
      )}
      {refusal && <p className="error-text">{refusal}</p>}
    </div>
  );
}
