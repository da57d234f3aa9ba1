import type { ReactNode } from 'react';

export function Sentences({ lead, items }: { lead: string; items: string[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <div>
      <p className="hint">{lead}</p>
      <ul className="sentences">
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </div>
  );
}
