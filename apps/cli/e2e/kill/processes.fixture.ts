import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The start time tells a process from a later one with the same id. */
export interface Process {
  pid: number;
  parent: number;
  started: string;
}

function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}

function look(pid: number): Process | undefined {
  const stat = procFile(pid, "stat");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const isOver = !stat || (/^[ZX]$/.test(String(fields[0])) && Number(fields[17]) <= 1);
  return isOver ? undefined : { pid, parent: Number(fields[1]), started: String(fields[19]) };
}

const everyProcess = (): Process[] =>
  readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) && look(Number(name))) || []);
const servesHome = (pid: number, home: string) => procFile(pid, "environ").split("\0").includes(`VYRE_HOME=${home}`);

export const isRunning = ({ pid, started }: Process): boolean => look(pid)?.started === started;
export const commandOf = ({ pid }: Process): string => procFile(pid, "cmdline").replaceAll("\0", " ").trim();

/** The daemon that has claimed this home, even while it is still opening it. Its socket is named after its id. */
export function daemonOf(home: string): Process | undefined {
  const pid = Number.parseInt(readdirSync(join(home, "run", "owner"))[0] ?? "", 10);
  return pid > 1 && servesHome(pid, home) ? look(pid) : undefined;
}

export function descendantsOf(ancestor: Process, among = everyProcess()): Process[] {
  return among
    .filter(({ parent }) => parent === ancestor.pid)
    .flatMap((child) => [child, ...descendantsOf(child, among)]);
}

/** Only ever given this test's own daemon or one of its descendants. Answers whether it was still there. */
export function kill(victim: Process): boolean {
  try {
    return victim.pid > 1 && isRunning(victim) && process.kill(victim.pid, "SIGKILL");
  } catch {
    return false;
  }
}

/** For reporting only: whatever still works in this test's folder, whether or not it was ever seen. */
export const stillUsing = (root: string, home: string): string[] =>
  everyProcess()
    .filter((each) => servesHome(each.pid, home) || commandOf(each).includes(root))
    .map(commandOf);
