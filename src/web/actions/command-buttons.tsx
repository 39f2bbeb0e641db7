import type { ReactNode } from "react";
import type { MenuItem } from "../../engine/forms.js";
import { useMenu } from "../api/reads.js";
import { Button } from "../parts/button.js";
import { useOverlay } from "./overlay.js";

/** The buttons of one of a character's menus. Each button opens the form for its command. */
export function CommandButtons({
  character,
  menu,
}: {
  character: string;
  menu: MenuItem["menu"];
}): ReactNode {
  const overlay = useOverlay();
  return useMenu(character)
    .filter((item) => item.menu === menu)
    .map(({ type, label }) => (
      <Button
        key={type}
        onClick={() => overlay.show({ kind: "command", command: { type, character }, title: label })}
      >
        {label}
      </Button>
    ));
}
