// The IR beside the source, as a read-only document whose lines are linked to the source's.

import * as vscode from "vscode";
import { type IrView, STAGES, type Stage, TARGETS, type Target } from "./protocol";
import type { Subject, ViewOptions } from "./subject";

const SCHEME = "ark-ir";
const PREVIEW = vscode.Uri.parse(`${SCHEME}:Preview.ark-ir`);

function editorsOf(uri: string): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter((editor) => editor.document.uri.toString() === uri);
}

export class Preview implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private stage: Stage = "mir";
  private target: Target | undefined;
  private shown: IrView | undefined;
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly highlight = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("editor.findMatchHighlightBackground"),
  });
  private readonly subscriptions: vscode.Disposable[];

  constructor(private readonly subject: Subject) {
    this.subscriptions = [
      this.changed,
      this.highlight,
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
      subject.onDidChange(() => this.refresh()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => document.uri.scheme === SCHEME && this.markIrLines()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.markIrLines()),
      vscode.window.onDidChangeTextEditorSelection((event) => this.markSource(event.textEditor)),
    ];
  }

  async provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    if (uri.query) return (await this.subject.view(JSON.parse(uri.query) as ViewOptions)).text;
    try {
      this.shown = await this.subject.view({ stage: this.stage, target: this.target });
      this.markIrLines();
      return this.shown.text;
    } catch (error) {
      // Half-typed code should not make the view flicker, so the last good text stays, without its links.
      if (this.shown) this.shown.lines = [];
      return `; ${(error as Error).message.replaceAll("\n", "\n; ")}\n${this.shown?.text ?? ""}`;
    }
  }

  async show(): Promise<void> {
    this.changed.fire(PREVIEW);
    const viewColumn = editorsOf(PREVIEW.toString())[0]?.viewColumn ?? vscode.ViewColumn.Beside;
    await vscode.window.showTextDocument(PREVIEW, { viewColumn, preserveFocus: true, preview: false });
  }

  async pickStage(): Promise<void> {
    const items = Object.entries(STAGES).map(([label, description]) => ({ label, description }));
    const picked = await vscode.window.showQuickPick(items, { title: `IR stage (now ${this.stage})` });
    if (picked) await this.showStage(picked.label as Stage);
  }

  async pickTarget(): Promise<void> {
    const picked = await vscode.window.showQuickPick(TARGETS, { title: "Assembly target" });
    if (!picked) return;
    this.target = picked as Target;
    await this.showStage("asm");
  }

  /** Opens a diff of the function before and after a pass. */
  async showPass(): Promise<void> {
    const { passes } = await this.subject.view({ stage: "hir" });
    const pass = await vscode.window.showQuickPick(passes, { title: "Pass" });
    if (!pass) return;
    const previous = passes[passes.indexOf(pass) - 1];
    // The fragment keeps VS Code from showing the document that it opened for another function.
    const document = (options: ViewOptions) => PREVIEW.with({ query: JSON.stringify(options), fragment: `${Date.now()}` });
    const before = document(previous ? { stage: "mir", pass: previous } : { stage: "hir" });
    await vscode.commands.executeCommand("vscode.diff", before, document({ stage: "mir", pass }), `What ${pass} changed`);
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async showStage(stage: Stage): Promise<void> {
    this.stage = stage;
    await vscode.commands.executeCommand("setContext", "ark.stage", stage);
    await this.show();
  }

  private refresh(): void {
    if (editorsOf(PREVIEW.toString()).length > 0) this.changed.fire(PREVIEW);
  }

  private mark(uri: string | undefined, ranges: vscode.Range[]): void {
    for (const editor of vscode.window.visibleTextEditors) editor.setDecorations(this.highlight, []);
    for (const editor of editorsOf(uri ?? "")) {
      editor.setDecorations(this.highlight, ranges);
      if (ranges[0]) editor.revealRange(ranges[0], vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  /** Highlights the IR that came from the source line under the cursor. */
  private markIrLines(): void {
    const place = this.subject.place;
    if (!place || vscode.window.activeTextEditor?.document.uri.scheme === SCHEME) return;
    const isHere = ({ sourceUri, sourceRange }: IrView["lines"][number]) =>
      sourceRange.start.line === place.range.start.line && vscode.Uri.parse(sourceUri).fsPath === place.uri.fsPath;
    const links = this.shown?.lines.filter(isHere) ?? [];
    this.mark(PREVIEW.toString(), links.map(({ line }) => new vscode.Range(line, 0, line, Number.MAX_SAFE_INTEGER)));
  }

  /** Highlights the source that the IR line under the cursor came from. */
  private markSource(editor: vscode.TextEditor): void {
    if (editor !== vscode.window.activeTextEditor || editor.document.uri.toString() !== PREVIEW.toString()) return;
    const link = this.shown?.lines.find(({ line }) => line === editor.selection.active.line);
    const ranges = (link ? [link.sourceRange] : []).map(
      ({ start, end }) => new vscode.Range(start.line, start.character, end.line, end.character),
    );
    this.mark(link && vscode.Uri.parse(link.sourceUri).toString(), ranges);
  }
}
