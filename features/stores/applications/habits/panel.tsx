import { type ReactNode, useState } from 'react';
import {
  BarChart,
  Button,
  Card,
  Check,
  Choice,
  connect,
  Empty,
  Field,
  Form,
  Hint,
  IconButton,
  Item,
  List,
  Notice,
  Problem,
  Row,
  Stack,
} from 'sayso/panel';
import type store from './store.ts';

const { useRead, useChange } = connect<typeof store>();

interface Day {
  date: string;
  weekday: string;
}

interface HabitProps {
  habit: { name: string; streak: number; doneOn: string[] };
  days: Day[];
}

function Habit({ habit: { name, streak, doneOn }, days }: HabitProps): ReactNode {
  const { run, error } = useChange();
  const [unfolded, setUnfolded] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const today = days.at(-1)?.date ?? '';
  // Today's box names no date, because midnight may have passed since it was drawn.
  const check = (date: string, label: string, mark?: string): ReactNode => (
    <Check
      key={date}
      label={label}
      mark={mark}
      checked={doneOn.includes(date)}
      onValue={(done) => run(done ? 'mark' : 'unmark', date === today ? { habit: name } : { habit: name, date })}
    />
  );
  const confirm = (
    <>
      <Button className="small danger" onClick={() => run('remove', { habit: name })}>
        Delete
      </Button>
      <Button className="small" onClick={() => setDeleting(false)}>
        Keep
      </Button>
    </>
  );
  const details = (
    <>
      {unfolded && (
        <Row apart>
          {days.slice(0, -1).map(({ date, weekday }) => check(date, `${name} on ${weekday}`, weekday.slice(0, 2)))}
          <IconButton className="small" icon="trash" label={`Delete ${name}`} onClick={() => setDeleting(true)} />
        </Row>
      )}
      {deleting && (
        <Notice tone="warning" actions={confirm}>
          Delete {name} and its history?
        </Notice>
      )}
      <Problem>{error}</Problem>
    </>
  );
  return (
    <Item
      title={name}
      hint={`${doneOn.length} of 7 days${streak > 1 ? ` · ${streak} in a row` : ''}`}
      lead={check(today, `${name} today`)}
      below={details}
    >
      <IconButton
        className="small"
        icon={unfolded ? 'up' : 'edit'}
        label={`Earlier days of ${name}`}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
    </Item>
  );
}

function NewHabit(): ReactNode {
  const { run, busy, error } = useChange();
  const [habit, setHabit] = useState('');
  async function add(): Promise<void> {
    if (!busy && !(await run('add', { habit })).error) setHabit('');
  }
  return (
    <Form onSubmit={add}>
      <Stack tight>
        <Row fill>
          <Field label="New habit" required maxLength={60} value={habit} onValue={setHabit} />
          <Button type="submit">Add</Button>
        </Row>
        <Problem>{error}</Problem>
      </Stack>
    </Form>
  );
}

export default function Panel(): ReactNode {
  const overview = useRead('overview');
  const totals = useRead('totals');
  const [span, setSpan] = useState<'days' | 'weeks'>('days');
  const problem = <Problem>{overview.error ?? totals.error}</Problem>;
  if (!overview.data || !totals.data) return problem;

  const { habits } = overview.data;
  const { days, weeks } = totals.data;
  const bars =
    span === 'days'
      ? days.map(({ weekday, count }) => ({ label: weekday.slice(0, 3), value: count }))
      : weeks.map(({ from, count }) => ({ label: from, value: count }));
  const doneToday = habits.filter((habit) => habit.doneToday).length;
  return (
    <Stack>
      {problem}
      {habits.length === 0 ? (
        <Empty>No habits yet. Say “add a habit called reading”.</Empty>
      ) : (
        <>
          <Card title="Today" actions={<Hint>{`${doneToday} of ${habits.length} done`}</Hint>}>
            <List>
              {habits.map((habit) => (
                <Habit key={habit.name} habit={habit} days={days} />
              ))}
            </List>
          </Card>
          <Card
            title="Done"
            actions={
              <Choice label="Chart" value={span} choices={{ days: 'By day', weeks: 'By week' }} onValue={setSpan} />
            }
          >
            <BarChart
              label={span === 'days' ? 'Habits done each day' : 'Habits done each week'}
              max={span === 'days' ? habits.length : undefined}
              bars={bars.map((bar) => ({ ...bar, current: bar === bars.at(-1) }))}
            />
          </Card>
        </>
      )}
      <NewHabit />
    </Stack>
  );
}
