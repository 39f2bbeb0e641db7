import type { RouterOptions } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";

// A single file or a static host serves only one path, so the screen's address goes in the fragment, as in
// #/c/rift/history?type=throw.

function useAddress(): string[] {
  const fragment = useLocationProperty(() => location.hash);
  return `/${fragment.replace(/^#?\/?/, "")}`.split("?");
}

function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
}

export const IN_FRAGMENT: RouterOptions = {
  hook: function useLocationInFragment() {
    return [useAddress()[0] ?? "/", navigate];
  },
  searchHook: function useSearchInFragment() {
    return useAddress()[1] ?? "";
  },
  hrefs: (href) => `#${href}`,
};
