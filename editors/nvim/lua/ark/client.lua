local M = {}

---The server that is attached to a buffer. Says so if there is none.
---@param buffer integer
---@return vim.lsp.Client?
function M.of(buffer)
  local client = vim.lsp.get_clients({ name = "ark", bufnr = buffer })[1]
  if not client then
    vim.notify("ark-lsp is not attached to this buffer; see :checkhealth ark", vim.log.levels.ERROR)
  end
  return client
end

return M
