// node:os

export const EOL = "\n";
export const constants = { signals: SIGNALS };
export const devNull = "/dev/null";
export const platform = () => "linux";
export const type = () => "Linux";
export const arch = () => process.arch;
export const endianness = () => "LE";
export const availableParallelism = () => processorCount();
export const homedir = () => process.env.HOME ?? "/";
export const hostname = () => systemText("/proc/sys/kernel/hostname");
export const release = () => systemText("/proc/sys/kernel/osrelease");
export const version = () => systemText("/proc/sys/kernel/version");
export const machine = () => (isAarch64() ? "aarch64" : "x86_64");
export const uptime = () => parseFloat(systemText("/proc/uptime"));
export const loadavg = () =>
  systemText("/proc/loadavg")
    .split(" ", 3)
    .map((load) => +load);
export const totalmem = () => systemFigures("/proc/meminfo", "MemTotal:")[0] * 1024;
export const freemem = () => systemFigures("/proc/meminfo", "MemAvailable:")[0] * 1024;

export function tmpdir(): string {
  const folder = process.env.TMPDIR || process.env.TMP || process.env.TEMP || "/tmp";
  return folder.length > 1 && folder.endsWith("/") ? folder.slice(0, -1) : folder;
}

export function userInfo() {
  const accounts = systemText("/etc/passwd")
    .split("\n")
    .map((line) => line.split(":"));
  const account =
    accounts.find((fields) => +fields[2] === process.geteuid()) ?? rethrow(systemError(-2, "uv_os_get_passwd"));
  return { uid: +account[2], gid: +account[3], username: account[0], homedir: account[5], shell: account[6] };
}

export function cpus() {
  const details = systemText("/proc/cpuinfo").split("\n\n");
  const lines = systemText("/proc/stat")
    .split("\n")
    .filter((line) => /^cpu\d/.test(line));
  return lines.map((line, index) => {
    const detail = (label: string) =>
      details[index]
        ?.split("\n")
        .find((row) => row.startsWith(label))
        ?.split(": ")[1];
    const [, user, nice, sys, idle, , irq] = line.split(" ").map((ticks) => +ticks * 10);
    return {
      model: detail("model name") ?? "unknown",
      speed: parseInt(detail("cpu MHz") ?? "0", 10),
      times: { user, nice, sys, idle, irq },
    };
  });
}
