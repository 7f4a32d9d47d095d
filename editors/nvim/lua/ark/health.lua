local M = {}

function M.check()
  vim.health.start("ark")
  if vim.fn.has("nvim-0.11.3") == 0 then
    return vim.health.error("Neovim 0.11.3 or later is needed")
  end

  local program = vim.lsp.config.ark.cmd[1]
  if vim.fn.executable(program) == 1 then
    vim.health.ok(vim.trim(vim.fn.system({ program, "--version" })) .. " at " .. vim.fn.exepath(program))
  else
    vim.health.error(program .. " was not found", 'Put it on PATH, or set `cmd` with vim.lsp.config("ark", ...)')
  end

  if vim.lsp.is_enabled("ark") then
    vim.health.ok("the server is enabled")
  else
    vim.health.warn("the server is not enabled", 'Call vim.lsp.enable("ark")')
  end

  for _, other in ipairs({ "ts_ls", "tsgo", "vtsls", "jdtls" }) do
    if vim.lsp.is_enabled(other) then
      vim.health.warn(other .. " is enabled too, so errors will be reported twice")
    end
  end
end

return M
