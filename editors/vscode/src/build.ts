// Builds in the server, from the unsaved buffers, and runs the result in a terminal.

import { dirname } from "node:path";
import * as vscode from "vscode";
import { ExecuteCommandRequest } from "vscode-languageclient/node";
import { type BuildResult, TARGETS, type Target } from "./protocol";
import type { Server } from "./server";

const HOST: Target = process.arch === "arm64" ? "aarch64" : "x86_64";

/** The entry that a code lens names, or else the workspace folder of the active file. */
function chooseEntry(entry: unknown): vscode.Uri {
  if (typeof entry === "string") return vscode.Uri.parse(entry);
  const active = vscode.window.activeTextEditor?.document.uri;
  const folder = (active && vscode.workspace.getWorkspaceFolder(active)) ?? vscode.workspace.workspaceFolders?.[0];
  const chosen = folder?.uri ?? active;
  if (!chosen) throw new Error("Open a project or a file to build.");
  return chosen;
}

export function configuredProfile(): string | undefined {
  const profile = vscode.workspace.getConfiguration("ark").get<string>("profile");
  return profile === "default" ? undefined : profile;
}

/** Gives the executables, or none if the build failed, which it has then reported. */
async function compile(server: Server, entry: vscode.Uri, target?: Target): Promise<string[]> {
  if (!vscode.workspace.isTrusted) throw new Error("Trust the workspace to build or run its programs.");
  const client = await server.client();
  const request = { entry: entry.toString(), target, profile: configuredProfile() };
  const options = { location: vscode.ProgressLocation.Notification, title: "Building", cancellable: true };
  const result = await vscode.window.withProgress(options, async (_, token) => {
    try {
      const params = { command: "ark.build", arguments: [request] };
      return (await client.sendRequest(ExecuteCommandRequest.type, params, token)) as BuildResult;
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    }
  });
  if (result?.success) {
    server.showStatus("check", `Built ${result.outputs.join(", ")}`);
    return result.outputs;
  }
  if (result) void reportFailure(server, result);
  return [];
}

async function reportFailure(server: Server, { message, diagnostics }: BuildResult & { success: false }): Promise<void> {
  server.showStatus("warning", `The build failed: ${message}`);
  const first = diagnostics.find(({ uri }) => uri);
  const choice = await vscode.window.showErrorMessage(`The build failed: ${message}`, ...(first ? ["Go to Error"] : []));
  if (!choice || !first?.uri) return;
  const selection = (await server.client()).protocol2CodeConverter.asRange(first.diagnostic.range);
  await vscode.window.showTextDocument(vscode.Uri.parse(first.uri), { selection });
}

export async function build(server: Server, entry: unknown, target?: Target): Promise<void> {
  const outputs = await compile(server, chooseEntry(entry), target);
  const names = outputs.map((output) => vscode.workspace.asRelativePath(output));
  if (names.length > 0) void vscode.window.showInformationMessage(`Built ${names.join(", ")}`);
}

export async function buildForTarget(server: Server): Promise<void> {
  const target = await vscode.window.showQuickPick(TARGETS, { title: "Build for" });
  if (target) await build(server, undefined, target as Target);
}

export async function run(server: Server, named: unknown): Promise<void> {
  const entry = chooseEntry(named);
  const [executable] = await compile(server, entry, HOST);
  if (!executable) return;
  const folder = vscode.workspace.getWorkspaceFolder(entry);
  // A process and not a shell, so that no path is ever read as a command.
  const execution = new vscode.ProcessExecution(executable, { cwd: folder?.uri.fsPath ?? dirname(entry.fsPath) });
  const task = new vscode.Task({ type: "ark", command: "run" }, folder ?? vscode.TaskScope.Workspace, "run", "ark", execution, []);
  task.presentationOptions = { clear: true, focus: true };
  await vscode.tasks.executeTask(task);
}
