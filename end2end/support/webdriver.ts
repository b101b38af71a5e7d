// The few WebDriver commands that the other browsers' test needs.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export interface Launch {
  /** The driver's command line. `--port` is added. */
  command: string[];
  capabilities: object;
}

export interface Driver {
  send<T>(path: string, body?: object): Promise<T>;
  /** Runs a function body in the page, and returns its result. */
  run<T>(script: string): Promise<T>;
  quit(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address() as { port: number };
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Tries `attempt` until it succeeds, for a minute at most. */
export async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + 60_000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

export async function launch({ command: [program = "", ...flags], capabilities }: Launch): Promise<Driver> {
  const port = await freePort();
  // It gets a process group of its own, so that the browser and any virtual display end with it.
  const child = spawn(program, [...flags, `--port=${port}`], { stdio: "ignore", detached: true });
  const end = () => child.pid && process.kill(-child.pid);
  async function call<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await eventually(() => call("GET", "/status"));
    const { sessionId } = await call<{ sessionId: string }>("POST", "/session", {
      capabilities: { alwaysMatch: capabilities },
    });
    const send = <T>(path: string, body?: object) =>
      call<T>(body ? "POST" : "GET", `/session/${sessionId}/${path}`, body);
    return {
      send,
      run: (script) => send("execute/sync", { script, args: [] }),
      quit: () => call<void>("DELETE", `/session/${sessionId}`).finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}
