// The runtime's system calls. Each gives a negated error number if it fails.

/** @runtime ark_argument reads thread */
declare function argumentAt(index: i32): Str | null;
/** @runtime ark_environment reads thread */
declare function environmentAt(index: i32): Str | null;
/** @runtime ark_processor_count reads */
declare function processorCount(): i32;
/** @runtime ark_js_process_id reads */
declare function processId(): i32;
/** @runtime ark_js_is_aarch64 pure */
declare function isAarch64(): bool;
/** @runtime ark_js_terminal_size reads */
declare function terminalSize(descriptor: i32): i32;
/** @runtime ark_directory_current writes thread */
declare function currentFolder(): Str | null;
/** @runtime ark_js_change_folder writes */
declare function changeFolder(path: Str): i64;
/** @runtime ark_read_bytes writes thread */
declare function readBytes(descriptor: i32, address: i64, length: i32): i64;
/** @runtime ark_write_bytes writes thread */
declare function writeBytes(descriptor: i32, address: i64, length: i32): i64;
/** @runtime ark_file_open writes thread */
declare function openFile(path: Str, flags: i32, mode: i32): i64;
/** @runtime ark_file_close writes */
declare function closeDescriptor(descriptor: i32): void;
/** @runtime ark_file_seek writes */
declare function seekFile(descriptor: i32, offset: i64, origin: i32): i64;
/** @runtime ark_file_truncate writes */
declare function truncateFile(descriptor: i32, length: i64): i64;
/** @runtime ark_js_status writes */
declare function fileStatus(descriptor: i32, path: Str, followsLinks: bool, output: Doubles): i64;
/** @runtime ark_js_hard_link writes */
declare function createHardLink(existing: Str, link: Str): i64;
/** @runtime ark_file_sync writes thread */
declare function syncFile(descriptor: i32): i64;
/** @runtime ark_js_set_owner writes */
declare function setFileOwner(path: Str, user: i32, group: i32): i64;
/** @runtime ark_js_set_mask writes */
declare function setCreationMask(mask: i32): i32;
/** @runtime ark_socket_keep_alive writes */
declare function setKeepAlive(socket: i32, isOn: bool): i64;
/** @runtime ark_js_set_raw writes */
declare function setRawTerminal(descriptor: i32, isRaw: bool): i64;
/** @runtime ark_heap_used writes thread */
declare function heapBytesUsed(): i64;
/** @runtime ark_heap_size writes thread */
declare function heapBytesTaken(): i64;
/** @runtime ark_file_access writes */
declare function accessFile(path: Str, wanted: i32): i64;
/** @runtime ark_file_rename writes */
declare function renameFile(from: Str, to: Str): i64;
/** @runtime ark_link_create writes */
declare function createLink(target: Str, link: Str): i64;
/** @runtime ark_link_target writes thread */
declare function linkTarget(link: Str): Str | null;
/** @runtime ark_directory_create writes */
declare function createFolder(path: Str, mode: i32): i64;
/** @runtime ark_directory_list writes thread */
declare function listFolder(descriptor: i32): Str | null;
/** @runtime ark_js_remove writes */
declare function removeEntry(path: Str, isFolder: bool): i64;
/** @runtime ark_js_set_mode writes */
declare function setFileMode(path: Str, mode: i32): i64;
/** @runtime ark_js_set_times writes */
declare function setFileTimes(path: Str, accessed: f64, modified: f64): i64;
/** @runtime ark_js_set_non_blocking writes */
declare function setNonBlocking(descriptor: i32): i64;
/** @runtime ark_socket_listen writes */
declare function listenSocket(address: i32, port: i32, backlog: i32): i64;
/** @runtime ark_socket_connect writes thread */
declare function connectSocket(address: i32, port: i32): i64;
/** @runtime ark_socket_accept writes thread */
declare function acceptSocket(listener: i32): i64;
/** @runtime ark_socket_endpoint writes */
declare function socketEndpoint(socket: i32, isRemote: bool): i64;
/** @runtime ark_socket_send writes thread */
declare function sendBytes(socket: i32, address: i64, length: i32): i64;
/** @runtime ark_socket_shutdown writes */
declare function shutDownSocket(socket: i32, direction: i32): i64;
/** @runtime ark_socket_no_delay writes */
declare function setNoDelay(socket: i32, isOn: bool): i64;

/** @runtime ark_child_spawn writes thread */
declare function spawnChild(path: Str, values: Str, environment: Str, folder: Str, streams: Ints): i64;
/** @runtime ark_child_wait writes thread */
declare function awaitChild(child: i32): i64;
/** @runtime ark_js_child_descriptor writes */
declare function childDescriptor(child: i32): i64;
/** @runtime ark_js_socket_pair writes */
declare function socketPair(): i64;

/** @struct */
class Doubles {
  [index: i32]: f64;
}

/** The bits of `openFile`'s flags. */
const enum Open {
  Read = 1,
  Write = 2,
  Create = 4,
  Exclusive = 8,
  Truncate = 16,
  Append = 32,
}

const SYSTEM_ERRORS: any = {
  E1: ["EPERM", "operation not permitted"],
  E2: ["ENOENT", "no such file or directory"],
  E3: ["ESRCH", "no such process"],
  E5: ["EIO", "i/o error"],
  E8: ["ENOEXEC", "exec format error"],
  E9: ["EBADF", "bad file descriptor"],
  E11: ["EAGAIN", "resource temporarily unavailable"],
  E13: ["EACCES", "permission denied"],
  E16: ["EBUSY", "resource busy or locked"],
  E17: ["EEXIST", "file already exists"],
  E18: ["EXDEV", "cross-device link not permitted"],
  E20: ["ENOTDIR", "not a directory"],
  E21: ["EISDIR", "illegal operation on a directory"],
  E22: ["EINVAL", "invalid argument"],
  E24: ["EMFILE", "too many open files"],
  E28: ["ENOSPC", "no space left on device"],
  E29: ["ESPIPE", "invalid seek"],
  E30: ["EROFS", "read-only file system"],
  E32: ["EPIPE", "broken pipe"],
  E36: ["ENAMETOOLONG", "name too long"],
  E39: ["ENOTEMPTY", "directory not empty"],
  E40: ["ELOOP", "too many symbolic links encountered"],
  E98: ["EADDRINUSE", "address already in use"],
  E99: ["EADDRNOTAVAIL", "address not available"],
  E101: ["ENETUNREACH", "network is unreachable"],
  E104: ["ECONNRESET", "connection reset by peer"],
  E105: ["ENOBUFS", "no buffer space available"],
  E110: ["ETIMEDOUT", "connection timed out"],
  E111: ["ECONNREFUSED", "connection refused"],
};

/** @cold */
function systemError(errno: number, syscall: string, path?: string, dest?: string): any {
  const [code, text] = SYSTEM_ERRORS[`E${-errno}`] ?? ["UNKNOWN", "unknown error"];
  const places = (path === undefined ? "" : ` '${path}'`) + (dest === undefined ? "" : ` -> '${dest}'`);
  const error: any = new Error(`${code}: ${text}, ${syscall}${places}`);
  error.errno = errno;
  error.code = code;
  error.syscall = syscall;
  if (path !== undefined) error.path = path;
  if (dest !== undefined) error.dest = dest;
  return error;
}

/** A call's result, unless it is an error. */
function checkedCall(result: i64, syscall: string, path?: string, dest?: string): number {
  if (result < 0) throw systemError(result, syscall, path, dest);
  return result;
}

/** Everything up to the end. @noinline */
function readToEnd(descriptor: i32): Bytes {
  let bytes = new Bytes(8192);
  for (let size: i32 = 0; ;) {
    const count = checkedCall(readBytes(descriptor, addressOfByte(bytes, size), bytes.length - size), "read") as i32;
    size += count;
    if (count > 0 && size < bytes.length) continue;
    const resized = new Bytes(count === 0 ? size : (minDouble(size * 2.5, MAX_INT) as i32));
    copyBytes(bytes, 0, resized, 0, size);
    if (count === 0) return resized;
    bytes = resized;
  }
}

function readFileIfPresent(path: unknown): Bytes | null {
  const descriptor = openFile(toStr(path), Open.Read, 0) as i32;
  if (descriptor < 0) return null;
  try {
    return readToEnd(descriptor);
  } catch {
    return null;
  } finally {
    closeDescriptor(descriptor);
  }
}

/** The text of one of the system's small files, or nothing. */
function systemText(path: string): string {
  const bytes = readFileIfPresent(path);
  return bytes === null ? "" : trimStr(decodeUtf8(bytes, 0, bytes.length), true, true);
}

/** The numbers after a label in such a file. */
function systemFigures(path: string, label: string): number[] {
  const line =
    systemText(path)
      .split("\n")
      .find((line) => line.startsWith(label)) ?? "";
  return line
    .slice(label.length)
    .trim()
    .split("\t")
    .map((word) => parseInt(word, 10));
}

/** `process.env`, once that has been asked for. Its values are always strings. @struct */
class Environment extends Obj {
  override defineOwn(key: Key, descriptor: Descriptor): bool {
    return this.putOwn(key, toStr(descriptor.value), DEFAULT);
  }
}

let environment: Obj | null = null;

function environmentObject(): any {
  if (environment !== null) return environment;
  const variables = new Environment(rootShape(Object.prototype as Obj, 0));
  uniqueShape(variables).flags |= EXOTIC;
  for (let index: i32 = 0, entry = environmentAt(0); entry !== null; entry = environmentAt(++index)) {
    const split = indexOfStr(entry, "=", 0);
    if (split > 0)
      variables.putOwn(keyOfStr(substring(entry, 0, split)), substring(entry, split + 1, entry.length), DEFAULT);
  }
  return (environment = variables);
}

function environmentValue(name: Str): any {
  return getNamed(environmentObject(), name);
}

let startTime: i64 = 0;

/** Counts from the first time that it is asked. */
function millisecondsSinceStart(): number {
  if (startTime === 0) startTime = monotonicNanoseconds() - 1000;
  return ((monotonicNanoseconds() - startTime) as f64) / 1e6;
}
