import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";

interface Props extends Pick<ComponentProps<typeof Button>, "tone" | "disabled" | "aria-label"> {
  label: string;
  /** Says what would be lost. If there is no warning, the button acts without asking. */
  warning: string | false | undefined;
  onConfirm(): void;
}

/** A button that asks for confirmation, for actions that cannot be undone. */
export function ConfirmButton({ label, warning, onConfirm, ...look }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function confirm(): void {
    close();
    onConfirm();
  }
  return (
    <>
      <Button {...look} onClick={warning ? () => setAsking(true) : onConfirm}>
        {label}
      </Button>
      {isAsking && (
        <Dialog title={`${label}?`} onClose={close}>
          <p>{warning}</p>
          <div className="row ends">
            <Button onClick={close}>Cancel</Button>
            <Button tone="primary" onClick={confirm}>
              {label}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
