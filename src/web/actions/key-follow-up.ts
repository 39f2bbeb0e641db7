import type { Offer } from "../../engine/views.js";
import type { CardKey } from "../systems/system-screens.js";

/**
 * The offer on the character's last throw that a key stands for, if there is one.
 * A refused offer counts too. Otherwise the key would fall back to its other command, and pay for what the rules refuse.
 */
export function followUpOf({ followUp }: CardKey, offers: readonly Offer[]): Offer | undefined {
  return offers.find(({ command }) => command.type === followUp);
}
