import { useEffect, useEffectEvent } from "react";

/** Handles files that are dropped anywhere on the page. Otherwise the browser would leave the page to show the file. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
