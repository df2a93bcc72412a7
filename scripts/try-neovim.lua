-- Works on the example shop in Neovim, as a user would. try-package.js runs this with the manual's set-up.
local function wait_for(what, is_done)
  assert(vim.wait(60000, is_done, 20), 'Timed out waiting for ' .. what)
end

local function edit(file)
  vim.cmd('hide edit ' .. file)
  wait_for('the server', function() return vim.lsp.buf_get_clients(0)[1] ~= nil end)
end

local function go_to(pattern)
  vim.cmd('normal! gg')
  assert(vim.fn.search(pattern) > 0, 'There is no ' .. pattern)
end

local function ask(method, more)
  local params = vim.tbl_extend('force', vim.lsp.util.make_position_params(), more or {})
  local reply = assert(vim.lsp.buf_request_sync(0, 'textDocument/' .. method, params, 60000))[1]
  return assert(reply.result, vim.inspect(reply))
end

local function has_text(text)
  return table.concat(vim.fn.getline(1, '$'), '\n'):find(text, 1, true) ~= nil
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function work()
  edit('stack.yaml')
  go_to([[nets, \zsdata]])
  vim.lsp.buf.definition()
  wait_for('the definition', function() return vim.fn.expand('%:t') == 'network.yaml' end)
  assert(vim.fn.getline('.'):find('data: {value', 1, true))
  assert(#ask('documentSymbol') > 5)

  -- Only the registry of env/prod.yaml leads to this file, and that environment gives the value too.
  edit('db.yaml')
  go_to([[get_param: \zsimage]])
  assert(ask('hover').contents.value:find('cirros', 1, true))

  vim.cmd([[%s/\<flavor:/flavr:/]])
  wait_for('an error', function() return #errors() > 0 end)
  go_to([[fla\zsvr]])
  assert(vim.tbl_contains(vim.tbl_map(function(item) return item.label end, ask('completion').items), 'flavor'))
  local fix = ask('codeAction', { range = vim.lsp.util.make_range_params().range, context = { diagnostics = {} } })[1]
  vim.lsp.util.apply_workspace_edit(fix.edit, 'utf-16')
  wait_for('the fix', function() return #errors() == 0 end)

  go_to([[^  \zsclients:]])
  assert(#ask('references', { context = { includeDeclaration = true } }) == 3)
  vim.lsp.buf.rename('customers')
  wait_for('the rename', function() return has_text('customers:') end)
  edit('stack.yaml')
  assert(has_text('customers: {get_resource: web_rules}') and not has_text('clients:'))
end

local succeeded, failure = xpcall(work, debug.traceback)
if not succeeded then io.stderr:write(failure, '\n') end
vim.cmd(succeeded and 'qall!' or 'cquit!')
