// The function's blocks and edges as a picture that follows edits.

import { instance } from "@viz-js/viz";
import * as vscode from "vscode";
import type { Subject } from "./subject";

/** The graph is an image and the page runs no script, so nothing in the user's source can act on it. */
function page(svg: string): string {
  const image = `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
  return `<!DOCTYPE html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:">
<img alt="The function's graph" src="${image}">`;
}

export class Graph implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private graphviz: ReturnType<typeof instance> | undefined;
  private readonly subscription: vscode.Disposable;

  constructor(private readonly subject: Subject) {
    // While the code is half-typed, the last picture stays.
    this.subscription = subject.onDidChange(() => this.panel?.visible && this.draw().catch(() => undefined));
  }

  async show(): Promise<void> {
    if (!this.panel) {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      this.panel = vscode.window.createWebviewPanel("ark.graph", "Function Graph", place);
      this.panel.onDidDispose(() => (this.panel = undefined));
    }
    this.panel.reveal(undefined, true);
    await this.draw();
  }

  dispose(): void {
    this.subscription.dispose();
    this.panel?.dispose();
  }

  private async draw(): Promise<void> {
    const { text } = await this.subject.view({ stage: "dot" });
    const graphviz = await (this.graphviz ??= instance());
    if (this.panel) this.panel.webview.html = page(graphviz.renderString(text, { format: "svg" }));
  }
}
