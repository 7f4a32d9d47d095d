-- Builds in the server, from the unsaved buffers. Errors go to the quickfix list.
local M = {}

---@class ark.BuildResult
---@field success boolean
---@field outputs string[]?
---@field message string?
---@field diagnostics { uri: string?, diagnostic: lsp.Diagnostic }[]?

local TITLE = "ArkBuild"

---@param client vim.lsp.Client
---@param result ark.BuildResult
local function fill_quickfix(client, result)
  local items = {}
  for _, found in ipairs(result.diagnostics or {}) do
    local place = { uri = found.uri, range = found.diagnostic.range }
    local item = type(found.uri) == "string" and vim.lsp.util.locations_to_items({ place }, client.offset_encoding)[1] or {}
    item.text, item.type = found.diagnostic.message, found.diagnostic.severity == 1 and "E" or "W"
    table.insert(items, item)
  end
  local is_ours = vim.fn.getqflist({ title = true }).title == TITLE
  if is_ours or #items > 0 then
    vim.fn.setqflist({}, is_ours and "r" or " ", { title = TITLE, items = items })
    local window = vim.api.nvim_get_current_win()
    vim.cmd.cwindow()
    pcall(vim.api.nvim_set_current_win, window)
  end
end

---Echoes the phases that the server reports under a token.
---@param token string
---@return integer autocommand
local function show_progress(token)
  return vim.api.nvim_create_autocmd("LspProgress", {
    pattern = "report",
    callback = function(event)
      if event.data.params.token == token then
        vim.api.nvim_echo({ { "Building: " .. event.data.params.value.message } }, false, {})
      end
    end,
  })
end

---Builds `entry`, which by default is the project around the current file, or else that file.
---@param options { entry: string?, target: string? }
---@param on_success fun(executable: string, root: string?)?
function M.build(options, on_success)
  local client = require("ark.client").of(0)
  if not client then
    return
  end
  local entry = options.entry or (client.root_dir and vim.uri_from_fname(client.root_dir)) or vim.uri_from_bufnr(0)
  local token = "ark-build-" .. vim.uv.hrtime()
  local progress = show_progress(token)
  local params = { command = "ark.build", arguments = { { entry = entry, target = options.target } }, workDoneToken = token }
  client:request("workspace/executeCommand", params, function(problem, result)
    vim.api.nvim_del_autocmd(progress)
    fill_quickfix(client, result or {})
    if problem or not result.success then
      vim.notify("The build failed: " .. (problem or result).message, vim.log.levels.ERROR)
    elseif on_success then
      on_success(result.outputs[1], client.root_dir)
    else
      vim.notify("Built " .. table.concat(result.outputs, ", "))
    end
  end, 0)
end

---@param arguments string[]
---@param entry string?
function M.run(arguments, entry)
  M.build({ entry = entry, target = vim.uv.os_uname().machine }, function(executable, root)
    vim.cmd("botright 12new")
    vim.fn.jobstart(vim.list_extend({ executable }, arguments), { term = true, cwd = root })
  end)
end

return M
