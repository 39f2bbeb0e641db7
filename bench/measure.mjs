export function percentile(numbers, share) {
  return numbers.toSorted((one, other) => one - other)[Math.ceil(share * numbers.length) - 1];
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianTime(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await timed(work));
  return percentile(times, 0.5);
}

export function report(what, figure, target = "") {
  console.log(`${what.padEnd(62)}${figure.padEnd(44)}${target}`.trimEnd());
}
