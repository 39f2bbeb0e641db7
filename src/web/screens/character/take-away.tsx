import type { ReactNode } from "react";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { platform } from "../../platform.js";
import { Downloads } from "../files/downloads.js";

export function TakeHome({ character }: { character: CharacterSnapshot }): ReactNode {
  return (
    <>
      <Downloads formats={["take-home"]} character={character.id} />
      {platform.TakeHomeLink && <platform.TakeHomeLink character={character} />}
    </>
  );
}
