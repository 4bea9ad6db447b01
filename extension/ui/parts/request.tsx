import type { Answer, PanelState, Question, Risk } from '../../../shared/panel.ts';
import { oneLine } from '../../../shared/text.ts';
import { questionTitle, say, type Word } from '../words.ts';
import type { PanelProps } from './props.ts';

const RISKS: Record<Risk, Word> = {
  pay: 'riskPay',
  send: 'riskSend',
  publish: 'riskPublish',
  delete: 'riskDelete',
  access: 'riskAccess',
  submit: 'riskSubmit',
};

/** The first is the one that lets the agent go on. */
function answersTo({ kind }: Question): [Answer, Word][] {
  if (kind === 'site')
    return [
      ['session', 'allowSession'],
      ['always', 'allowAlways'],
      ['read', 'readOnly'],
      ['deny', 'deny'],
    ];
  if (kind === 'handover')
    return [
      ['done', 'done'],
      ['cancel', 'cancel'],
    ];
  return kind === 'tab'
    ? [['deny', 'deny']]
    : [
        ['approve', 'approve'],
        ['deny', 'deny'],
      ];
}

function Details({ question }: { question: Question }) {
  switch (question.kind) {
    case 'site':
      return <p class="soft">{say('askSiteText')}</p>;
    case 'step':
      return (
        <>
          <p>
            <span class="tag">{say(question.risk ? RISKS[question.risk] : 'riskFlagged')}</span>{' '}
            {oneLine(question.control)}
          </p>
          {question.reason && <p class="message soft">{question.reason}</p>}
          {question.values.length > 0 && (
            <dl>
              {question.values.flatMap(({ name, value, secret }) => [
                <dt key={name}>{oneLine(name)}</dt>,
                <dd key={`${name}=`}>{secret ? '••••' : oneLine(value)}</dd>,
              ])}
            </dl>
          )}
        </>
      );
    case 'flagged':
      return (
        <>
          <p class="message">
            <span class="tag">{say('riskFlagged')}</span> {question.reason}
          </p>
          <pre>{question.step}</pre>
        </>
      );
    case 'upload':
      return (
        <ul>
          {question.files.map(({ path, outside }) => (
            <li key={path}>
              {oneLine(path)} {outside && <span class="tag">{say('outsideUploads')}</span>}
            </li>
          ))}
        </ul>
      );
    case 'script':
    case 'body':
      return (
        <>
          <pre>{question.detail}</pre>
          {question.kind === 'script' && <p class="soft">{say('askScriptText')}</p>}
        </>
      );
    case 'handover':
      return <p class="message">{question.message}</p>;
    default:
      return null;
  }
}

function RequestCard({
  request: { id, agent, session, question },
  state: { shareable },
  send,
}: PanelProps & { request: PanelState['requests'][number] }) {
  return (
    <article class="card asks stack" aria-labelledby={`request-${id}`}>
      <h2 id={`request-${id}`}>{questionTitle(question, oneLine(agent))}</h2>
      <Details question={question} />
      {question.kind === 'tab' && (
        <p class="soft line">{shareable ? `${shareable.title} · ${shareable.site}` : say('askTabText')}</p>
      )}
      <div class="row wrap">
        {question.kind === 'tab' && shareable && (
          <button type="button" class="primary" onClick={() => send({ do: 'share', tabId: shareable.tabId, session })}>
            {say('shareTab')}
          </button>
        )}
        {answersTo(question).map(([answer, word], at) => (
          <button
            key={answer}
            type="button"
            class={at || answer === 'deny' ? '' : 'primary'}
            onClick={() => send({ do: 'answer', id, answer })}
          >
            {say(word)}
          </button>
        ))}
      </div>
    </article>
  );
}

export function Requests(props: PanelProps) {
  return (
    <section
      class="stack"
      aria-label={say('requests')}
      aria-live="polite"
      style={{ display: props.state.requests.length ? undefined : 'contents' }}
    >
      {props.state.requests.map((request) => (
        <RequestCard key={request.id} request={request} {...props} />
      ))}
    </section>
  );
}
