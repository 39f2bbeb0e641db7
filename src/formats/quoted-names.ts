const STRING = String.raw`"(?:[^"\\\p{Cc}]|\\["\\]|\\u(?!00[01])[0-9a-f]{4}){1,240}"`;

/** Matches a quoted name, as in `Name: "Age 30"` or `"Wine, red"-2`. A quoted name is read literally. */
export const QUOTED = String.raw`(?=")(?:(?<=(?:^|\n)(?:- )?(?:name|player): )${STRING}(?= {0,9}(?:[\r\n]|$))|${STRING}(?=-\d))`;

/** Quotes a name, escaping Markdown's special characters and invisible ones that an editor could lose. */
export function quoteName(name: string): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(name).replace(/[`*_[\]<>|~&@\p{Cf}]/gu, (mark) =>
    mark.split("").map(escaped).join(""),
  );
}
