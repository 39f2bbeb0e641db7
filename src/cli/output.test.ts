import { expect, onTestFinished, test, vi } from "vitest";

test("on a terminal, the only escape sequences are Boxcars' own colours", async () => {
  const { isTTY } = process.stdout;
  Object.assign(process.stdout, { isTTY: true });
  vi.stubEnv("NO_COLOR", "");
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => {
    Object.assign(process.stdout, { isTTY });
    vi.unstubAllEnvs();
    write.mockRestore();
  });
  const { colours, print, printFile } = await import("./output.js");
  print(`${colours.bold("Ay\u001b[22mla")} \u001b[1m\u202eשרה 👩‍🚀`);
  printFile(["Ayla\u001b[2J\r\n"]);
  expect(write.mock.calls.flat()).toEqual(["\u001b[1mAy�[22mla\u001b[22m �[1mשרה 👩‍🚀\n", "Ayla�[2J\n"]);
});
