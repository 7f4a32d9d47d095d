// VS Code checks TypeScript by itself too, which would show every error twice.

import * as vscode from "vscode";

const DISMISSED = "dismissedDoubleDiagnostics";
const SETTING = "typescript.validate.enable";

export async function offerToSilenceBuiltInChecker(context: vscode.ExtensionContext): Promise<void> {
  const isChecking =
    vscode.extensions.getExtension("vscode.typescript-language-features") &&
    vscode.workspace.getConfiguration().get<boolean>(SETTING);
  if (!isChecking || context.globalState.get(DISMISSED)) return;
  const choice = await vscode.window.showInformationMessage(
    "The built-in TypeScript support reports the same errors as Ark. Turn its checking off, or disable the " +
      "built-in extension “TypeScript and JavaScript Language Features” to leave every feature to Ark.",
    "Turn Checking Off",
    "Don't Ask Again",
  );
  if (choice === "Turn Checking Off") {
    await vscode.workspace.getConfiguration().update(SETTING, false, vscode.workspace.workspaceFolders === undefined);
  } else if (choice) {
    await context.globalState.update(DISMISSED, true);
  }
}
