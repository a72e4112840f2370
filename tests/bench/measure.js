// What the Studio's benchmarks share.

export const RUNS = 15;

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const ms = (time) => `${Math.round(time)} ms`;
export const middle = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export async function median(measure, runs = RUNS) {
  const times = [];
  for (let i = 0; i < runs; i++) times.push(await measure(i));
  return middle(times);
}

export const timed = (work) => async (i) => {
  const start = performance.now();
  await work(i);
  return performance.now() - start;
};
