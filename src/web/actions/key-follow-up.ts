import type { Offer } from "../../engine/views.js";
import type { CardKey } from "../systems/system-screens.js";

/**
 * Finds the key's follow-up offer for the character's last throw. A refused offer counts too. Otherwise the
 * key would fall back to its other command, and spend points on something that the rules refuse.
 */
export function followUpOf({ followUp }: CardKey, offers: readonly Offer[]): Offer | undefined {
  return offers.find(({ command }) => command.type === followUp);
}
