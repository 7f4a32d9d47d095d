// node:os

export const EOL = "\n";
export const devNull = "/dev/null";
export const platform = () => "linux";
export const type = () => "Linux";
export const arch = () => process.arch;
export const endianness = () => "LE";
export const availableParallelism = () => processorCount();
export const homedir = () => process.env.HOME ?? "/";
export const hostname = () => systemText("/proc/sys/kernel/hostname");
export const release = () => systemText("/proc/sys/kernel/osrelease");
export const uptime = () => parseFloat(systemText("/proc/uptime"));
export const loadavg = () =>
  systemText("/proc/loadavg")
    .split(" ", 3)
    .map((load) => +load);
export const totalmem = () => memoryFigure("MemTotal:");
export const freemem = () => memoryFigure("MemAvailable:");

export function tmpdir(): string {
  const folder = process.env.TMPDIR || process.env.TMP || process.env.TEMP || "/tmp";
  return folder.length > 1 && folder.endsWith("/") ? folder.slice(0, -1) : folder;
}

function systemText(path: string): string {
  const bytes = readFileIfPresent(path);
  return bytes === null ? "" : trimStr(decodeUtf8(bytes, 0, bytes.length), true, true);
}

function memoryFigure(label: string): number {
  return parseInt(cutAt(systemText("/proc/meminfo"), label)[1], 10) * 1024;
}
