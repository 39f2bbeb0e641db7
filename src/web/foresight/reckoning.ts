import { keepPreviousData, skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Job, Reply } from "./worker.js";

/** A job that is no longer wanted gets this long to finish, since a new worker starts cold. */
const GRACE_MS = 300;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function run<Answer>(job: Job, signal: AbortSignal, onProgress: (done: number) => void): Promise<Answer> {
  signal.throwIfAborted();
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const own = worker;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Answer>((resolve, reject) => {
    function giveUp(): void {
      own.terminate();
      worker = undefined;
      reject(new Error("This could not be worked out. Check that Boxcars is in reach, and try again."));
    }
    signal.onabort = () => {
      timer = setTimeout(giveUp, GRACE_MS);
    };
    own.onerror = giveUp;
    own.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => {
      if ("done" in data) onProgress(data.done);
      else if ("answer" in data) resolve(data.answer);
      else reject(new Error(data.failure));
    };
    own.postMessage(job);
  }).finally(() => {
    signal.onabort = null;
    clearTimeout(timer);
  });
}

/** Works a job out off the page's thread. The last answer stands until the next is there. */
export function useReckoning<Answer>(job: Job | undefined): { query: UseQueryResult<Answer>; done: number } {
  const [done, setDone] = useState(0);
  const query = useQuery({
    queryKey: ["reckoning", job],
    queryFn: !job
      ? skipToken
      : ({ signal }) => {
          const answer = queue.then(() => {
            setDone(0);
            return run<Answer>(job, signal, setDone);
          });
          queue = answer.catch(() => {});
          return answer;
        },
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return { query, done };
}
