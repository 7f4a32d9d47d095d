// Tasks that run the command line, with its diagnostics read by the `$ark` problem matcher.

import * as vscode from "vscode";
import { configuredProfile } from "./build";
import type { Server } from "./server";

const COMMANDS = ["check", "build", "run"] as const;

interface Definition extends vscode.TaskDefinition {
  command: (typeof COMMANDS)[number];
  path?: string;
  target?: string;
  profile?: string;
  output?: string;
  args?: string[];
}

function commandLine({ command, path, target, profile, output, args }: Definition): string[] {
  const options = command === "check" ? {} : { target, profile: profile ?? configuredProfile(), output };
  const flags = Object.entries(options).flatMap(([name, value]) => (value ? [`--${name}=${value}`] : []));
  return [`--${command}`, path ?? ".", "--message-format=short", ...flags, ...(args ? ["--", ...args] : [])];
}

export class Tasks implements vscode.TaskProvider {
  constructor(private readonly server: Server) {}

  provideTasks(): vscode.Task[] {
    const folders = vscode.workspace.isTrusted ? (vscode.workspace.workspaceFolders ?? []) : [];
    return folders.flatMap((folder) => COMMANDS.map((command) => this.task({ type: "ark", command }, folder, command)));
  }

  resolveTask({ definition, scope, name }: vscode.Task): vscode.Task | undefined {
    return typeof scope === "object" ? this.task(definition as Definition, scope, name) : undefined;
  }

  private task(definition: Definition, folder: vscode.WorkspaceFolder, name: string): vscode.Task {
    const execution = new vscode.ProcessExecution(this.server.path, commandLine(definition), { cwd: folder.uri.fsPath });
    const task = new vscode.Task(definition, folder, name, "ark", execution, "$ark");
    if (definition.command === "build") task.group = vscode.TaskGroup.Build;
    return task;
  }
}
