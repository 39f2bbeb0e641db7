import { type ComponentProps, type ReactNode, useState } from "react";
import { useOverlay } from "../../actions/overlay.js";
import { Button } from "../../parts/button.js";
import { platform } from "../../platform.js";
import { useTable } from "../../table.js";

export function SaveButton({
  children = "Save to a file",
  ...look
}: ComponentProps<typeof Button>): ReactNode {
  const table = useTable();
  const overlay = useOverlay();
  const [isSaving, setSaving] = useState(false);
  function save(): void {
    if (isSaving) return;
    setSaving(true);
    platform
      .saveToFile(table)
      .catch(({ message }: Error) => overlay.tell(message))
      .finally(() => setSaving(false));
  }
  return (
    <Button {...look} aria-disabled={isSaving || undefined} onClick={save}>
      {children}
    </Button>
  );
}
