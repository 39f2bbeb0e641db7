import type { ReactNode } from "react";

type Point = readonly [x: number, y: number];

export interface Series {
  name: string;
  line: readonly Point[];
  /** The lower and upper edges of a band around the line. */
  band?: readonly [low: readonly Point[], high: readonly Point[]];
  /** A reference line is grey, and a line of actual results has the text colour. Other series get a colour each. */
  tone?: "reference" | "fact";
}

interface Axis {
  from: number;
  to: number;
  /** Returns the labels for a tick, which are drawn one below the other. */
  write(value: number): string[];
}

interface Props {
  /** A description of the chart for screen readers. */
  description: string;
  caption: string;
  x: Axis;
  y: Axis;
  series: readonly Series[];
  /** The names of the series that are switched off in the legend. */
  hidden?: readonly string[];
  onToggle?(name: string): void;
}

const MOST_TICKS = 6;
const STEPS = [1, 2, 4, 5, 10, 20, 25, 50, 100, 200, 500];

function listTicks({ from, to }: Axis): number[] {
  const step = STEPS.find((some) => (to - from) / some < MOST_TICKS) ?? to - from;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, tick) => (first + tick) * step);
}

const share = ({ from, to }: Axis, value: number): number => (100 * (value - from)) / (to - from || 1);

/** Positions are percentages, so the chart fits any width without scaling its text. */
export function Chart({ description, caption, x, y, series, hidden = [], onToggle }: Props): ReactNode {
  const path = (points: readonly Point[]): string =>
    points.map(([across, up]) => `${share(x, across)},${100 - share(y, up)}`).join(" ");
  const tone = (one: Series, place: number): string => one.tone ?? `tone-${place % 5}`;
  return (
    <figure className="chart">
      <svg role="img" aria-label={description}>
        {listTicks(y).map((value) => (
          <svg key={value} y={`${100 - share(y, value)}%`} aria-hidden="true">
            <line x2="100%" />
            <text x="-8" y="4" textAnchor="end">
              {y.write(value)}
            </text>
          </svg>
        ))}
        {listTicks(x).map((value) =>
          x.write(value).map((label, row) => (
            <text
              key={`${value} ${label}`}
              x={`${share(x, value)}%`}
              y="100%"
              dy={20 + 16 * row}
              textAnchor="middle"
            >
              {label}
            </text>
          )),
        )}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {series.map(
            (one, place) =>
              !hidden.includes(one.name) && (
                <g key={one.name} className={tone(one, place)}>
                  {one.band && <polygon points={path([...one.band[0], ...one.band[1].toReversed()])} />}
                  <polyline points={path(one.line)} />
                </g>
              ),
          )}
        </svg>
      </svg>
      <figcaption>
        {series.length > 1 && (
          <ul className="legend">
            {series.map((one, place) => (
              <li key={one.name}>
                <button
                  type="button"
                  aria-pressed={!hidden.includes(one.name)}
                  onClick={() => onToggle?.(one.name)}
                >
                  <svg className={tone(one, place)} aria-hidden="true">
                    <polyline points="0,6 28,6" />
                  </svg>
                  {one.name}
                </button>
              </li>
            ))}
          </ul>
        )}
        <small>{caption}</small>
      </figcaption>
    </figure>
  );
}
