import * as vscode from "vscode";
import type { Position } from "vscode-languageclient/node";
import { build, buildForTarget, run } from "./build";
import { offerToSilenceBuiltInChecker } from "./builtInSupport";
import { Graph } from "./graph";
import { Preview } from "./preview";
import { Server } from "./server";
import { Subject } from "./subject";
import { Tasks } from "./tasks";

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const started = (server = new Server(context));
  const subject = new Subject(started);
  const preview = new Preview(subject);
  const graph = new Graph(subject);

  const commands = {
    // A code lens passes its function's place. The title bar passes only a `Uri`.
    showIr: (uri?: unknown, position?: Position) => {
      if (typeof uri === "string" && typeof position?.line === "number") {
        subject.place = new vscode.Location(vscode.Uri.parse(uri), new vscode.Position(position.line, position.character));
      }
      return preview.show();
    },
    pickStage: () => preview.pickStage(),
    pickTarget: () => preview.pickTarget(),
    showPass: () => preview.showPass(),
    showGraph: () => graph.show(),
    buildProgram: (entry?: unknown) => build(started, entry),
    buildForTarget: () => buildForTarget(started),
    runProgram: (entry?: unknown) => run(started, entry),
    restartServer: () => started.restart(),
    showOutput: () => started.output.show(),
  };
  context.subscriptions.push(
    started,
    subject,
    preview,
    graph,
    ...Object.entries(commands).map(([name, action]) => vscode.commands.registerCommand(`ark.${name}`, action)),
    vscode.tasks.registerTaskProvider("ark", new Tasks(started)),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("ark.server") && started.restart()),
  );
  await started.restart();
  if (vscode.workspace.textDocuments.some(({ languageId }) => languageId.startsWith("typescript"))) {
    void offerToSilenceBuiltInChecker(context);
  }
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
