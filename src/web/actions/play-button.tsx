import type { ComponentProps, ReactNode } from "react";
import type { Conditions } from "../../table/commands.js";
import type { Command } from "../api/transport.js";
import { useSend } from "../api/writes.js";
import { Button } from "../parts/button.js";
import { useOverlay } from "./overlay.js";

interface Props extends Omit<ComponentProps<typeof Button>, "onClick" | "command"> {
  command: Command;
  conditions?: Conditions;
}

/** A button that sends a command without opening a form. */
export function PlayButton({ command, conditions, ...button }: Props): ReactNode {
  const overlay = useOverlay();
  const { send, isWaiting } = useSend(overlay.played, { onError: overlay.refused });
  // The button uses `aria-disabled`, because `disabled` would make it lose the keyboard focus.
  return (
    <Button {...button} aria-disabled={isWaiting || undefined} onClick={() => send(command, conditions)} />
  );
}

/** A button that opens a command's form. The dialog takes the button's label as its title, unless one is given. */
export function FormButton({
  command,
  label,
  title = label,
}: {
  command: Command;
  label: string;
  title?: string;
}): ReactNode {
  const overlay = useOverlay();
  return <Button onClick={() => overlay.show({ kind: "command", command, title })}>{label}</Button>;
}
