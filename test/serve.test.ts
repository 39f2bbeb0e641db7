import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { listBackupFiles } from "../src/stores/sqlite/backups.js";
import { commandLine, MAIN } from "./support/cli.js";
import { caller, listen, serve } from "./support/served.mjs";

async function served(folder) {
  const server = await serve(folder);
  onTestFinished(() => server.stop());
  return server;
}

test("a taken port gets a clear message", async () => {
  const { port } = new URL((await served(commandLine().folder)).address);
  expect(commandLine().boxcars(["serve", "--port", port, "--no-open"])).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(`Port ${port} is taken`),
  });
});

test("a second start on one folder leads to the server that is running, whatever port it asks for", async () => {
  const { folder, boxcars } = commandLine();
  const { address } = await served(folder);
  const { status, stdout } = boxcars(["serve", "--port", "0", "--no-open"]);
  const [, given, key] = /already running.*?(http\S+)\/#key=(\S+)/s.exec(stdout);
  expect([status, given]).toEqual([0, address]);
  expect((await caller(address, key)("GET", "/session")).body).toEqual({ referee: true });
});

// Windows has no signals that one program can send another.
describe.skipIf(process.platform === "win32")("a clean stop", () => {
  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("by %s backs up a first evening, once", async (signal) => {
    const { folder } = commandLine();
    const first = await served(folder);
    const { id } = (await first.referee("POST", "/samples")).body;
    expect(await first.stop(signal)).toBe(0);
    const second = await served(folder);
    const [{ snapshot }, backups] = await Promise.all(
      [`/campaigns/${id}`, "/backups"].map(async (route) => (await second.referee("GET", route)).body),
    );
    expect(backups).toMatchObject([{ campaign: id, occasion: "stop", entries: snapshot.entries }]);
    await second.stop(signal);
    expect(listBackupFiles(join(folder, `${id}.boxcars`))).toHaveLength(1);
  });
});

// Windows has no ulimit.
test.skipIf(process.platform === "win32")("a server that cannot write ends with status 1", async () => {
  const { folder } = commandLine();
  await (await serve(folder)).stop();
  const command = [process.execPath, MAIN, "serve", "--data", folder, "--port", "0", "--no-open"];
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 1 && exec "$@"', "sh", ...command], {
    encoding: "utf8",
    timeout: 60_000,
    killSignal: "SIGKILL",
  });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("server.sqlite") });
});

test("Ctrl-C stops the server with phones connected, and a restart logs nobody out", async () => {
  const { folder } = commandLine();
  const first = await served(folder);
  const { id } = (await first.referee("POST", "/samples")).body;
  const stream = await listen(first.address, first.key, id, () => {});
  await first.stop("SIGINT");
  await stream.ended;
  expect((await caller((await served(folder)).address, first.key)("GET", `/campaigns/${id}`)).status).toBe(
    200,
  );
});
