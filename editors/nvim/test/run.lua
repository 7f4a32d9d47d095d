-- Drives the plugin in a real Neovim, with ark-lsp on PATH: nvim --clean -l editors/nvim/test/run.lua
local plugin = vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(arg[0])))
vim.opt.runtimepath:prepend(plugin)
vim.cmd.runtime("plugin/ark.lua")
vim.cmd("filetype on")
vim.lsp.enable("ark")

local notices = {}
vim.notify = function(message)
  table.insert(notices, message)
end

local function await(what, condition)
  assert(vim.wait(60000, condition, 20), "timed out waiting for " .. what .. "\n" .. table.concat(notices, "\n"))
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), "\n")
end

local function find_buffer(option, value)
  return vim.iter(vim.api.nvim_list_bufs()):find(function(buffer)
    return vim.bo[buffer][option] == value
  end)
end

local function replace(old, new)
  assert(vim.fn.search("\\V" .. old, "cw") > 0, old)
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  vim.api.nvim_buf_set_text(0, row - 1, column, row - 1, column + #old, { new })
  vim.api.nvim_win_set_cursor(0, { row, column + #new })
  vim.api.nvim_exec_autocmds("TextChanged", { buffer = 0 })
end

local function error_count()
  return #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function build(target, outcome)
  notices = {}
  vim.cmd.ArkBuild(target)
  await("the build", function()
    return #notices > 0
  end)
  assert(notices[1]:find(outcome), notices[1])
end

local function exercise(language, file)
  local root = vim.fn.tempname() .. " project"
  vim.fn.system({ "cp", "-r", vim.fs.joinpath(plugin, "../../test-fixtures/editing", language), root })
  vim.cmd.edit(vim.fn.fnameescape(vim.fs.joinpath(root, file)))
  await("the server", function()
    return vim.lsp.get_clients({ name = "ark", bufnr = 0 })[1] ~= nil
  end)

  replace("tile.area", "tile.ar")
  await("an error", function()
    return error_count() > 0
  end)
  local client = vim.lsp.get_clients({ name = "ark", bufnr = 0 })[1]
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  local completions = client:request_sync("textDocument/completion", params, 60000, 0).result
  assert(vim.iter(completions.items or completions):any(function(item)
    return vim.startswith(item.label, "area")
  end))
  build("x86_64", "failed")
  assert(vim.fn.getqflist()[1].lnum == vim.fn.line("."), "the quickfix list points at the error")
  replace("tile.ar", "tile.area")
  await("the error to clear", function()
    return error_count() == 0
  end)

  vim.fn.search("123", "cw")
  vim.cmd.ArkIr("hir")
  local split = assert(find_buffer("filetype", "arkir"))
  await("the IR", function()
    return text_of(split):find("123%f[%D]") ~= nil
  end)
  replace("123", "12345")
  await("the IR to follow the edit", function()
    return text_of(split):find("12345") ~= nil
  end)
  assert(#vim.api.nvim_buf_get_extmarks(split, -1, 0, -1, {}) > 0, "the cursor's line is linked")

  for _, target in ipairs({ "aarch64", "x86_64" }) do
    build(target, "^Built")
    local printed = vim.fn.system({ "qemu-" .. target, "-cpu", "max", vim.fs.joinpath(root, "build/main") })
    assert(printed == "scaled 111105\n", printed)
  end
  assert(#vim.fn.getqflist() == 0, "a good build empties the quickfix list")
  vim.cmd.ArkRun()
  await("the program's output", function()
    local terminal = find_buffer("buftype", "terminal")
    return terminal ~= nil and text_of(terminal):find("scaled 111105") ~= nil
  end)
  vim.cmd("silent %bwipeout!")
end

exercise("ts", "main.ts")
exercise("java", "Main.java")

vim.cmd.checkhealth("ark")
await("a clean bill of health", function()
  return text_of(0):find("OK the server is enabled") ~= nil and not text_of(0):find("ERROR")
end)
print("Neovim: 3 passed, 0 failed\n")
