// The requests that ark-lsp adds to the protocol. docs/server.md describes them.

import { type Diagnostic, type Position, type Range, RequestType } from "vscode-languageclient/node";

export const STAGES = {
  hir: "What the front end makes",
  mir: "After optimisation",
  lir: "Loads, stores and calls",
  clif: "What Cranelift is given",
  asm: "Machine code",
} as const;

export type Stage = keyof typeof STAGES | "dot";

export const TARGETS = ["x86_64", "aarch64"] as const;

export type Target = (typeof TARGETS)[number];

export interface ViewIrParams {
  textDocument: { uri: string };
  position: Position;
  stage: Stage;
  target?: Target;
  pass?: string;
}

export interface IrView {
  text: string;
  passes: string[];
  lines: { line: number; sourceUri: string; sourceRange: Range }[];
}

export const viewIr = new RequestType<ViewIrParams, IrView, void>("ark/viewIr");

export type BuildResult =
  | { success: true; output: string; outputs: string[] }
  | { success: false; message: string; diagnostics: { uri: string | null; diagnostic: Diagnostic }[] };
