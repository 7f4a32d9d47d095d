---@param words string[]
---@return fun(start: string): string[]
local function completing(words)
  return function(start)
    return vim.tbl_filter(function(word)
      return vim.startswith(word, start)
    end, words)
  end
end

vim.api.nvim_create_user_command("ArkIr", function(command)
  require("ark.ir").open(command.fargs[1], command.fargs[2])
end, {
  nargs = "*",
  complete = completing({ "hir", "mir", "lir", "clif", "asm", "dot", "x86_64", "aarch64" }),
  desc = "Show what the function under the cursor compiles to",
})

vim.api.nvim_create_user_command("ArkBuild", function(command)
  require("ark.build").build({ target = command.fargs[1] })
end, { nargs = "?", complete = completing({ "x86_64", "aarch64" }), desc = "Build a native executable" })

vim.api.nvim_create_user_command("ArkRun", function(command)
  require("ark.build").run(command.fargs)
end, { nargs = "*", desc = "Build the program and run it in a terminal" })
