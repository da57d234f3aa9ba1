import { useState } from 'react';
import { Button, Card, connect, Empty, Field, Form, Item, List, Problem, Row, Stack } from 'sayso/panel';
import type store from './store.ts';

const { useRead, useChange } = connect<typeof store>();

export default function Panel() {
  const { data, error } = useRead('list');
  const change = useChange();
  const [text, setText] = useState('');
  async function add() {
    if (!(await change.run('add', { text })).error) setText('');
  }
  return (
    <Stack>
      <Form onSubmit={add}>
        <Row fill>
          <Field label="New entry" required value={text} onValue={setText} />
          <Button type="submit">Add</Button>
        </Row>
      </Form>
      <Problem>{change.error ?? error}</Problem>
      {data?.entries.length ? (
        <Card>
          <List>
            {data.entries.map((entry, place) => (
              <Item key={place} title={entry.text} hint={entry.day} />
            ))}
          </List>
        </Card>
      ) : (
        data && <Empty>Nothing yet.</Empty>
      )}
    </Stack>
  );
}
