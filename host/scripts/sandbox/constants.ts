/** Makes constants of all that the scripts still reach once they have loaded. */
export const CONSTANTS = String.raw`
-- A frozen table is empty, so that every write reaches its __newindex. What it held is in its contents.
local contents, holders, metatables = {}, {}, {}
local names, upvalues, known = {}, {}, {}
local UNSAVED = "%s cannot change once the scripts have loaded, because it would not be saved; use game.set"

local function refuseWrite(frozen, key)
  local field = type(key) == "string" and sub(key, 1, 64)
  if field and contents[frozen]._G == frozen then refuse(UNSAVED, format('the global "%s"', field)) end
  refuse(UNSAVED, names[frozen] and format('the table "%s"', names[frozen]) or "this table")
end

local function shield(frozen)
  local own, held = {}, contents[frozen]
  for key, value in next, contents[metatables[frozen]] or {} do own[key] = value end
  local inherited = own.__index
  own.__index = inherited == nil and held or function(_, key)
    if held[key] ~= nil then return held[key] end
    if type(inherited) == "function" then return (inherited(frozen, key)) end
    return inherited[key]
  end
  own.__len = own.__len or function() return #held end
  own.__newindex, own.__gc, own.__mode = refuseWrite, nil, nil
  debug.setmetatable(frozen, own)
end

local function hollow(frozen, reach)
  local held, metatable = {}, debug.getmetatable(frozen)
  for key, value in next, frozen do
    held[key] = value
    reach(key)
    reach(value, key)
  end
  for key in next, held do rawset(frozen, key, nil) end
  contents[frozen], holders[held], metatables[frozen] = held, frozen, holders[metatable] or metatable
  reach(metatables[frozen])
end

-- Lua has no way to guard a local, so each is compared after every call.
local function watch(closure, reach)
  local info = getinfo(closure, "Su")
  for index = 1, scriptOf(info) and info.nups or 0 do
    local id, name, value = debug.upvalueid(closure, index), debug.getupvalue(closure, index)
    if not known[id] then
      known[id] = true
      upvalues[#upvalues + 1] = { closure = closure, index = index, name = name, value = value, file = scriptOf(info) }
      reach(value, name)
    end
  end
end

local function freeze(...)
  local found = {}
  local function reach(value, name)
    if type(value) ~= "table" and type(value) ~= "function" then return end
    -- The least of its names, which does not depend on the order of the search.
    if type(name) == "string" and (not names[value] or name < names[value]) then names[value] = name end
    if not known[value] then known[value], found[#found + 1] = true, value end
  end
  for _, roots in ipairs({ ... }) do
    for name, root in next, roots do reach(root, name) end
  end
  for _, value in ipairs(found) do (type(value) == "table" and hollow or watch)(value, reach) end
  for _, value in ipairs(found) do
    if type(value) == "table" then shield(value) end
  end
end

local function hasChanged(upvalue)
  local _, now = debug.getupvalue(upvalue.closure, upvalue.index)
  return not rawequal(now, upvalue.value) and (now == now or upvalue.value == upvalue.value)
end

-- Gives one that had changed.
local function restoreUpvalues()
  local changed
  for _, upvalue in ipairs(upvalues) do
    if hasChanged(upvalue) and (not changed or upvalue.name < changed.name) then changed = upvalue end
    debug.setupvalue(upvalue.closure, upvalue.index, upvalue.value)
  end
  return changed
end

-- Runs a call again, which then does just the same, and stops at the line after the write.
local function findWrite(upvalue, work, argument)
  local fault = { message = format(UNSAVED, format('the local "%s"', upvalue.name)), file = upvalue.file }
  local function look(event, line)
    if hasChanged(upvalue) then
      halted = fault
      halt()
    end
    fault.line = event == "line" and line or (getinfo(3, "l") or {}).currentline
  end
  confine(look, "lr", 0, work, argument)
  restoreUpvalues()
  return fault
end
`;
