import { type ReactNode, useRef } from "react";
import { Button } from "./button.js";

export function FileButton({
  onFile,
  children,
}: {
  onFile(file: File): void;
  children: ReactNode;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again once it is mended.
          target.value = "";
        }}
      />
    </>
  );
}
