/** Lua's basic functions, made to respect the limits and the constants, and to show nothing that varies between runs. */
export const BASICS = String.raw`
local globals = {
  assert = assert, error = error, ipairs = ipairs, rawequal = rawequal, select = select, tonumber = tonumber, type = type,
}
local KEY_ORDER = { number = 1, string = 2, boolean = 3 }

local function plain(value, name)
  if type(value) ~= "table" then refuse("bad argument #1 to '%s' (table expected, got %s)", name, type(value)) end
  return contents[value] or value
end

local function metafield(value, name)
  local metatable = debug.getmetatable(value)
  return metatable and rawget(metatable, name)
end

-- An iterator has a place of its own, which nothing could save.
local function forThisCall(iterate)
  local call = calls
  return function()
    if call ~= calls then refuse(UNSAVED, "an iterator that was made earlier") end
    return iterate()
  end
end

-- Each type is sorted apart by Lua's own code, so the instructions that this takes do not depend on the hash order.
local function sortedKeys(held)
  local groups = { {}, {}, {} }
  for key in next, held do
    local group = groups[KEY_ORDER[type(key)]] or refuse("keys that are %ss have no order", type(key))
    group[#group + 1] = key
  end
  table.sort(groups[1])
  table.sort(groups[2])
  if #groups[3] == 2 then groups[3] = { false, true } end
  for index = 2, 3 do table.move(groups[index], 1, #groups[index], #groups[1] + 1, groups[1]) end
  return groups[1]
end

function globals.pairs(subject)
  local held, own = plain(subject, "pairs"), metafield(subject, "__pairs")
  if own then return own(subject) end
  local keys, at = sortedKeys(held), 0
  return forThisCall(function()
    repeat at = at + 1 until keys[at] == nil or rawget(held, keys[at]) ~= nil
    if keys[at] ~= nil then return keys[at], rawget(held, keys[at]) end
  end), subject, nil
end

local function follows(key, other)
  if type(key) ~= type(other) then return KEY_ORDER[type(key)] > (KEY_ORDER[type(other)] or 0) end
  if type(key) == "boolean" then return key and not other end
  return key > other
end

function globals.next(subject, after)
  local held = plain(subject, "next")
  for _, key in ipairs(sortedKeys(held)) do
    if follows(key, after) then return key, rawget(held, key) end
  end
  return nil
end

function globals.rawget(subject, key)
  return rawget(plain(subject, "rawget"), key)
end

function globals.rawset(subject, key, value)
  if contents[subject] then refuseWrite(subject, key) end
  return rawset(subject, key, value)
end

function globals.getmetatable(subject)
  if type(subject) ~= "table" then return nil end
  if metafield(subject, "__metatable") ~= nil then return getmetatable(subject) end
  if contents[subject] then return metatables[subject] end
  local metatable = getmetatable(subject)
  return holders[metatable] or metatable
end

function globals.setmetatable(subject, metatable)
  if contents[subject] then refuseWrite(subject) end
  metatable = contents[metatable] or metatable
  for _, name in ipairs(type(metatable) == "table" and { "__gc", "__mode" } or {}) do
    if rawget(metatable, name) ~= nil then refuse("%s is not allowed: it depends on the garbage collector", name) end
  end
  return setmetatable(subject, metatable)
end

function globals.pcall(...)
  return unlessHalted(pcall(...))
end

local function handled(handler, ok, ...)
  if ok then return true, ... end
  return false, (select(2, globals.pcall(handler, (...))))
end

-- Lua's own would run the handler inside the hook that counts, where nothing is counted.
function globals.xpcall(work, handler, ...)
  return handled(handler, globals.pcall(work, ...))
end

local function withoutAddress(value)
  local hasAddress = type(value) == "table" or type(value) == "function"
  return hasAddress and not metafield(value, "__tostring") and type(value) or value
end

function globals.tostring(value)
  return tostring(withoutAddress(value))
end
`;
