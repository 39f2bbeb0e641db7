import { type ReactNode, useRef, useState } from "react";
import { Button } from "./button.js";

export function CopyBox({ label, text, rows }: { label: string; text: string; rows: number }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    box.current?.select();
    // The clipboard API does not exist on plain http.
    if (document.execCommand("copy")) setCopied(text);
  }
  return (
    <div className="stack tight">
      <textarea ref={box} className="code" aria-label={label} readOnly rows={rows} value={text} />
      <Button icon={copied === text ? "check" : undefined} onClick={copy} aria-live="polite">
        {copied === text ? "Copied" : `Copy ${label.toLowerCase()}`}
      </Button>
    </div>
  );
}
