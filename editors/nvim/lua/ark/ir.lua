-- The IR split, which follows the cursor and the text, with lines linked in both directions.
local M = {}

local SETTLE_MILLISECONDS = 80
local marks = vim.api.nvim_create_namespace("ark.ir")
local timer = assert(vim.uv.new_timer())

---@class ark.Link
---@field line integer
---@field sourceUri string
---@field sourceRange lsp.Range

---@class ark.View
---@field stage string
---@field target string?
---@field buffer integer?
---@field source integer? The window whose cursor it follows.
---@field links ark.Link[]
---@field requests integer Tells an answer that has been overtaken.
local view = { stage = "mir", links = {}, requests = 0 }

---@return integer? window
local function split()
  local window = view.buffer and vim.fn.bufwinid(view.buffer) or -1
  return window ~= -1 and window or nil
end

---@return integer? buffer
local function source_buffer()
  return view.source and vim.api.nvim_win_is_valid(view.source) and vim.api.nvim_win_get_buf(view.source) or nil
end

local function clear_marks()
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    vim.api.nvim_buf_clear_namespace(buffer, marks, 0, -1)
  end
end

---@param buffer integer
---@param line integer
local function mark_line(buffer, line)
  vim.api.nvim_buf_set_extmark(buffer, marks, line, 0, { line_hl_group = "ArkLinked", strict = false })
end

---@return ark.Link[]
local function links_to_source()
  local name = vim.api.nvim_buf_get_name(source_buffer() or view.buffer)
  return vim.tbl_filter(function(link)
    return vim.uri_to_fname(link.sourceUri) == name
  end, view.links)
end

local function mark_ir_lines()
  clear_marks()
  local line, first = vim.api.nvim_win_get_cursor(view.source)[1] - 1, nil
  for _, link in ipairs(links_to_source()) do
    if link.sourceRange.start.line == line then
      mark_line(view.buffer, link.line)
      first = first or link.line
    end
  end
  if first and vim.api.nvim_get_current_win() ~= split() then
    vim.api.nvim_win_set_cursor(assert(split()), { first + 1, 0 })
  end
end

---@param links ark.Link[]
---@return ark.Link?
local function link_under_cursor(links)
  local line = vim.fn.line(".") - 1
  return vim.iter(links):find(function(link)
    return link.line == line
  end)
end

local function mark_source_line()
  clear_marks()
  local link = link_under_cursor(links_to_source())
  if link then
    mark_line(assert(source_buffer()), link.sourceRange.start.line)
  end
end

local function jump_to_source()
  local link = link_under_cursor(view.links)
  local client = source_buffer() and require("ark.client").of(assert(source_buffer()))
  if link and client then
    vim.api.nvim_set_current_win(view.source)
    vim.lsp.util.show_document({ uri = link.sourceUri, range = link.sourceRange }, client.offset_encoding)
  end
end

---@param problem lsp.ResponseError?
---@param answer { text: string, lines: ark.Link[] }?
local function show(problem, answer)
  -- While the code is half-typed the last text stays, and the reason goes above it.
  local title = problem and problem.message:gsub("%%", "%%%%"):gsub("%c", " ") or view.stage
  vim.wo[assert(split())].winbar = "Ark: " .. title
  view.links = answer and answer.lines or {}
  if answer then
    vim.bo[view.buffer].modifiable = true
    vim.api.nvim_buf_set_lines(view.buffer, 0, -1, false, vim.split(answer.text, "\n", { trimempty = true }))
    vim.bo[view.buffer].modifiable = false
  end
  mark_ir_lines()
end

local function refresh()
  local buffer = split() and source_buffer()
  local client = buffer and vim.lsp.get_clients({ name = "ark", bufnr = buffer })[1]
  if not client then
    return
  end
  local params = vim.lsp.util.make_position_params(view.source, client.offset_encoding)
  view.requests = view.requests + 1
  local number = view.requests
  client:request("ark/viewIr", vim.tbl_extend("error", params, { stage = view.stage, target = view.target }), function(problem, answer)
    if number == view.requests and split() and source_buffer() then
      show(problem, answer)
    end
  end, buffer)
end

local function create_split()
  view.buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_open_win(view.buffer, false, { split = "right" })
  vim.bo[view.buffer].bufhidden = "wipe"
  vim.bo[view.buffer].filetype = "arkir"
  vim.api.nvim_set_hl(0, "ArkLinked", { link = "Visual", default = true })
  vim.keymap.set("n", "<CR>", jump_to_source, { buffer = view.buffer, desc = "Go to the source of this line" })

  local group = vim.api.nvim_create_augroup("ark.ir", {})
  vim.api.nvim_create_autocmd({ "CursorMoved", "CursorMovedI", "TextChanged", "TextChangedI" }, {
    group = group,
    callback = function(event)
      if event.buf == view.buffer then
        mark_source_line()
      elseif vim.lsp.get_clients({ name = "ark", bufnr = event.buf })[1] then
        view.source = vim.api.nvim_get_current_win()
        timer:start(SETTLE_MILLISECONDS, 0, vim.schedule_wrap(refresh))
      end
    end,
  })
  vim.api.nvim_create_autocmd("BufWipeout", {
    group = group,
    buffer = view.buffer,
    callback = function()
      clear_marks()
      view.buffer = nil
      vim.api.nvim_del_augroup_by_id(group)
    end,
  })
end

---@param stage string?
---@param target string?
function M.open(stage, target)
  if vim.api.nvim_get_current_buf() ~= view.buffer then
    if not require("ark.client").of(0) then
      return
    end
    view.source = vim.api.nvim_get_current_win()
  end
  view.stage, view.target = stage or view.stage, target or view.target
  if not split() then
    create_split()
  end
  refresh()
end

return M
