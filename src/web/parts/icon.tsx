import type { ReactNode } from "react";

const STROKES = {
  table: "M4 5h16v14H4zM4 10h16M9 10v9",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21c1-4 4-6 8-6s7 2 8 6",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c.8-4 3.5-6 7-6s6.2 2 7 6M16 4.5a3.5 3.5 0 0 1 0 6.5M18.5 14.5c2 1 3 3 3.5 5.5",
  star: "m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2",
  book: "M5 4h14v16H5zM5 14h14M9 8h6",
  file: "M6 3h8l4 4v14H6zM12 10v7M9 14l3 3 3-3",
  growth: "M3 19h5v-5h6V9h5V4h2",
  tally: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "m5 13 4 4L19 7",
  next: "m9 5 7 7-7 7",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
