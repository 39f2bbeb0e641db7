import { expect, onTestFinished, test } from "vitest";
import { commandLine } from "./support/cli.js";
import { caller, listen, serve } from "./support/served.mjs";

async function served(folder) {
  const server = await serve(folder);
  onTestFinished(() => server.stop());
  return server;
}

test("a taken port gets a clear message", async () => {
  const { folder, boxcars } = commandLine();
  const { port } = new URL((await served(folder)).address);
  expect(boxcars(["serve", "--port", port, "--no-open"])).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(`Port ${port} is taken`),
  });
});

test("Ctrl-C stops the server with phones connected, and a restart logs nobody out", async () => {
  const { folder } = commandLine();
  const first = await served(folder);
  const { id } = (await first.referee("POST", "/samples")).body;
  const stream = await listen(first.address, first.key, id, () => {});
  expect(await first.stop("SIGINT")).toBe(0);
  await stream.ended;
  expect((await caller((await served(folder)).address, first.key)("GET", `/campaigns/${id}`)).status).toBe(
    200,
  );
});
