import { QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Router, type RouterOptions } from "wouter";
import { queries } from "./api/client.js";
import { App } from "./app.js";
import { replacingSpare } from "./back-button.js";
import { Sending } from "./parts/sending.js";
import { ErrorScreen } from "./screens/lobby.js";
import { guardTaps } from "./tap-guard.js";
import "@fontsource-variable/inter/wght.css";
import "./styles/index.css";

/** Renders the app once `ready` resolves, or an error screen if it rejects. */
export function draw(ready: Promise<void>, addresses?: RouterOptions): void {
  guardTaps();
  const root = createRoot(document.getElementById("root") ?? document.body);
  const show = (screen: ReactNode): void =>
    root.render(
      <QueryClientProvider client={queries}>
        <Router {...addresses} aroundNav={replacingSpare(addresses?.aroundNav)}>
          {screen}
        </Router>
        <Sending />
      </QueryClientProvider>,
    );
  ready.then(
    () => show(<App />),
    (error: Error) => show(<ErrorScreen error={error} />),
  );
}
