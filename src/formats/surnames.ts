const spaced = (name: string): string =>
  ` ${name
    .split(/[\s,]+/)
    .join(" ")
    .trim()} `;

/**
 * "Bo Chan" contains the surname Chan, but "Lisa" does not contain Li. A name that is only "Lee" has no
 * surname.
 */
export const holdsSurname = (name: string, surname: string): boolean =>
  spaced(name) !== spaced(surname) && spaced(name).includes(spaced(surname));
