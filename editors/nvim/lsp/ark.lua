-- Enable with `vim.lsp.enable("ark")`.
---@type vim.lsp.Config
return {
  cmd = { "ark-lsp", "--stdio" },
  filetypes = { "java", "typescript", "typescriptreact", "javascript", "javascriptreact" },
  root_markers = { "ark.toml", { "tsconfig.json", "package.json", "pom.xml", "build.gradle", "build.gradle.kts" }, ".git" },
  -- What the code lenses do.
  commands = {
    ["ark.showIr"] = function(command)
      vim.api.nvim_win_set_cursor(0, { command.arguments[2].line + 1, command.arguments[2].character })
      require("ark.ir").open()
    end,
    ["ark.buildProgram"] = function(command)
      require("ark.build").build({ entry = command.arguments[1] })
    end,
    ["ark.runProgram"] = function(command)
      require("ark.build").run({}, command.arguments[1])
    end,
  },
}
