// Starts the server, and shows in the status bar how it is doing.

import { accessSync, constants } from "node:fs";
import * as vscode from "vscode";
import { CloseAction, ErrorAction, LanguageClient, State } from "vscode-languageclient/node";

export const LANGUAGES = ["java", "typescript", "typescriptreact", "javascript", "javascriptreact"];

const MOST_RESTARTS = 3;

export class Server implements vscode.Disposable {
  readonly output = vscode.window.createOutputChannel("Ark");
  private readonly status = vscode.window.createStatusBarItem("ark", vscode.StatusBarAlignment.Left);
  private starting: Promise<LanguageClient | undefined> = Promise.resolve(undefined);

  constructor(private readonly context: vscode.ExtensionContext) {
    this.status.name = "Ark";
    this.status.show();
  }

  /** VS Code hides a workspace's own value of the setting until the workspace is trusted. */
  get path(): string {
    const chosen = vscode.workspace.getConfiguration("ark").get<string>("server.path");
    const debugged = this.context.extensionMode === vscode.ExtensionMode.Development && process.env.ARK_SERVER;
    return chosen || debugged || this.context.asAbsolutePath("server/ark-lsp");
  }

  async client(): Promise<LanguageClient> {
    const client = await this.starting;
    if (!client || client.state === State.Stopped) throw new Error("ark-lsp is not running. Try “Ark: Restart Server”.");
    return client;
  }

  async restart(): Promise<void> {
    this.starting = this.stop().then(() => this.start());
    await this.starting;
  }

  async stop(): Promise<void> {
    const client = await this.starting;
    // A server that has hung or crashed cannot be shut down politely, and is gone either way.
    await client?.dispose().catch(() => undefined);
  }

  dispose(): void {
    this.status.dispose();
    this.output.dispose();
  }

  showStatus(icon: string, tooltip: string, command = "ark.showOutput"): void {
    this.status.text = `$(${icon}) Ark`;
    this.status.tooltip = tooltip;
    this.status.command = command;
  }

  private async start(): Promise<LanguageClient | undefined> {
    const command = this.path;
    try {
      if (command.includes("/")) accessSync(command, constants.X_OK);
      const client = this.createClient(command);
      await client.start();
      return client;
    } catch (error) {
      void this.reportFailure(`ark-lsp could not be started from ${command}: ${(error as Error).message}`);
      return undefined;
    }
  }

  private createClient(command: string): LanguageClient {
    let crashes = 0;
    const client = new LanguageClient(
      "ark",
      "Ark",
      { command, args: ["--stdio"] },
      {
        documentSelector: [
          ...LANGUAGES.map((language) => ({ scheme: "file", language })),
          { scheme: "file", pattern: "**/ark.toml" },
        ],
        outputChannel: this.output,
        initializationOptions: () => ({ ark: vscode.workspace.getConfiguration().get<object>("ark") }),
        synchronize: { configurationSection: "ark" },
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue }),
          closed: () => {
            if (++crashes <= MOST_RESTARTS) {
              void vscode.window.showWarningMessage("ark-lsp crashed, and is being restarted.");
              return { action: CloseAction.Restart, handled: true };
            }
            void this.reportFailure(`ark-lsp crashed ${crashes} times, and has been left stopped.`);
            return { action: CloseAction.DoNotRestart, handled: true };
          },
        },
      },
    );
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Starting) this.showStatus("loading~spin", "ark-lsp is starting");
      if (newState === State.Running) this.showStatus("check", "ark-lsp is running");
    });
    return client;
  }

  private async reportFailure(message: string): Promise<void> {
    this.showStatus("error", message, "ark.restartServer");
    const choice = await vscode.window.showErrorMessage(message, "Show Output", "Choose the Server");
    if (choice === "Show Output") this.output.show();
    if (choice === "Choose the Server") await vscode.commands.executeCommand("workbench.action.openSettings", "ark.server.path");
  }
}
