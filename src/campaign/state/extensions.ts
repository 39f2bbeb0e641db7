// What the rule systems add to a campaign. Each system declares its own members of these interfaces,
// so everything is typed although no campaign code names a system.
// biome-ignore-all lint/suspicious/noEmptyInterface: filled by declaration merging

/** Every setting, by key. */
export interface Settings {}

/** What a system remembers about the whole campaign. */
export interface CampaignRecords {}

/** What a system remembers about one character. */
export interface CharacterRecords {}

/** What a course will pay in a system. */
export interface CoursePromises {}

/** What a system needs to know when it acts on a character's last throw. */
export interface ThrowNotes {}

/** A system's part of the snapshot. */
export interface CampaignSheets {}

/** A system's part of a character in the snapshot. */
export interface CharacterSheets {}
