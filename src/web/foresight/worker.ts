import "./jitless.js";
import { forecast } from "../../planning/forecast/forecast.js";
import { plan } from "../../planning/plan/plan.js";

export type Job =
  | { plan: Parameters<typeof plan> }
  | {
      forecast: [
        Parameters<typeof forecast>[0],
        Parameters<typeof forecast>[1],
        Parameters<typeof forecast>[2],
      ];
    };

export type Reply<Answer> = { done: number } | { answer: Answer } | { failure: string };

const reply: (message: Reply<unknown>) => void = (message) => postMessage(message);

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  try {
    reply({
      answer: "plan" in job ? plan(...job.plan) : forecast(...job.forecast, (done) => reply({ done })),
    });
  } catch (error) {
    reply({ failure: error instanceof Error ? error.message : String(error) });
  }
});
