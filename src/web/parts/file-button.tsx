import { type ReactNode, useRef } from "react";
import { Button } from "./button.js";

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
