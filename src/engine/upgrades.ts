/** An upgrade changes fields in place, and leaves alone whatever it does not recognise. */
type Upgrade = (entry: object) => void;

/** The first takes an entry from format 1 to format 2, and so on. One that only marks new events does nothing. */
export const UPGRADES: readonly Upgrade[] = [
  // Format 2 adds kinds of event, settings and the batch. Format 1 says nothing differently.
  () => {},
  // Format 3 adds the events of a reversal. Format 2 says nothing differently.
  () => {},
];
