import { type ReactNode, useEffectEvent, useId, useLayoutEffect, useRef } from "react";
import { closeOnBack } from "../back-button.js";
import { Button } from "./button.js";
import { Sending } from "./sending.js";

interface Props {
  title: string;
  /** The name of the character or player that the dialog is about. */
  whose?: string;
  /** Content to show beside the title. */
  aside?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, whose, aside, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Focus the heading, because focusing a field would open a phone's keyboard over the dice.
    heading.current?.focus();
    return () => element?.close();
  }, []);
  const onBack = useEffectEvent(onClose);
  useLayoutEffect(() => closeOnBack(() => onBack()), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <div className="dialog-title">
        <h2 id={id} ref={heading} tabIndex={-1}>
          {whose && <span className="eyebrow">{whose} </span>}
          {title}
        </h2>
        {aside}
        <Button tone="quiet" icon="close" aria-label="Close" onClick={onClose} />
      </div>
      <div className="stack">{children}</div>
      <Sending />
    </dialog>
  );
}
