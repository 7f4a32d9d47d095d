// The function that the IR views show: the one under the cursor in the last source editor.

import * as vscode from "vscode";
import { type IrView, type ViewIrParams, viewIr } from "./protocol";
import { LANGUAGES, type Server } from "./server";

const SETTLE_MILLISECONDS = 120;

export type ViewOptions = Pick<ViewIrParams, "stage" | "target" | "pass">;

export function isSource(document: vscode.TextDocument): boolean {
  return document.uri.scheme === "file" && LANGUAGES.includes(document.languageId);
}

export class Subject implements vscode.Disposable {
  place: vscode.Location | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires once the cursor or the text has stopped changing. */
  readonly onDidChange = this.changed.event;
  private timer: NodeJS.Timeout | undefined;
  private readonly subscriptions: vscode.Disposable[];

  constructor(private readonly server: Server) {
    this.follow(vscode.window.activeTextEditor);
    this.subscriptions = [
      this.changed,
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.follow(textEditor)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => isSource(document) && this.settle()),
    ];
  }

  /** Rejects, with the server's reason, if there is nothing to show. */
  async view(options: ViewOptions): Promise<IrView> {
    if (!this.place) throw new Error("Put the cursor in a TypeScript or Java function.");
    const { uri, range } = this.place;
    const client = await this.server.client();
    const position = client.code2ProtocolConverter.asPosition(range.start);
    return client.sendRequest(viewIr, { textDocument: { uri: uri.toString() }, position, ...options });
  }

  dispose(): void {
    clearTimeout(this.timer);
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    if (!editor || !isSource(editor.document)) return;
    this.place = new vscode.Location(editor.document.uri, editor.selection.active);
    this.settle();
  }

  private settle(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.changed.fire(), SETTLE_MILLISECONDS);
  }
}
