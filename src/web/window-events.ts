import { useEffect, useEffectEvent } from "react";

/** Listens to an event on the window for as long as the component is mounted. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handle: (event: WindowEventMap[Type]) => void,
): void {
  const onEvent = useEffectEvent(handle);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => onEvent(event), listening);
    return () => listening.abort();
  }, [type]);
}
