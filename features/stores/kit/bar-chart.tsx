import type { ReactNode } from 'react';

export interface Bar {
  label: string;
  value: number;
  /** Drawn more strongly than the others, such as today. */
  current?: boolean;
}

interface BarChartProps {
  label: string;
  bars: Bar[];
  /** The value of a full bar. The default is the largest. */
  max?: number;
  format?(value: number): string;
}

/** A list of labelled values to a screen reader. A value below zero has no bar. */
export function BarChart({ label, bars, max = 0, format = String }: BarChartProps): ReactNode {
  const full = Math.max(max, ...bars.map(({ value }) => value || 0));
  return (
    <ol className="chart" aria-label={label}>
      {bars.map((bar, place) => (
        <li key={place} aria-current={bar.current}>
          <small>{bar.label}</small>
          <div className="chart-track">
            <div className="chart-bar" style={{ height: `${bar.value > 0 ? (100 * bar.value) / full : 0}%` }}>
              <span>{format(bar.value)}</span>
            </div>
          </div>
        </li>
      ))}
    </ol>
  );
}
