import { type ReactNode, useRef } from "react";
import { useWindowEvent } from "../window-events.js";
import { Button } from "./button.js";

/** Handles files that are dropped anywhere on the page. Otherwise the browser would leave the page to show the file. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  }
  useWindowEvent("dragover", onDrag);
  useWindowEvent("drop", onDrag);
}

export function FileButton({
  onFiles,
  multiple,
  disabled,
  children,
}: {
  onFiles(files: [File, ...File[]]): void;
  multiple?: boolean;
  disabled?: boolean;
  children: ReactNode;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          if (first) onFiles([first, ...rest]);
          // Clear the input, so that the user can choose the same file again after fixing it.
          target.value = "";
        }}
      />
    </>
  );
}
