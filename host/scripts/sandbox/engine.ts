import { MAX_TEXT_BYTES } from "../limits.ts";

/** What scripts ask of the engine, and the global functions that the engine calls. Scripts never see these globals. */
export const ENGINE = String.raw`
local REQUEST_COST, PRINT_COST = 100, 10000
local callbacks, environments, results, loading, ofMods = {}, {}, {}, {}, {}
-- The script whose own lines are running as it loads. It answers for the callbacks that are added meanwhile.
local adder

local function answered(ok, first, ...)
  if not ok then error(first, 0) end
  if type(first) == "table" then spend(REQUEST_COST * #first) end
  return first, ...
end

local function ask(name, ...)
  local given = table.pack(...)
  spend(REQUEST_COST)
  for index = 1, given.n do given[index] = contents[given[index]] or given[index] end
  return answered(host(name, table.unpack(given, 1, given.n)))
end

function globals.print(...)
  local parts = table.pack(...)
  spend(PRINT_COST)
  for index = 1, parts.n do parts[index] = sub(globals.tostring(parts[index]), 1, ${MAX_TEXT_BYTES}) end
  local file, line = innermostLine(coroutine.running())
  ask("print", table.concat(parts, " "), file, line)
end

globals.math = {}
for name in string.gmatch(
  "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad sin sqrt tan tointeger type ult",
  "%a+"
) do
  globals.math[name] = math[name]
end

function globals.math.random(least, most)
  local high, low = ask("roll")
  local bits = high << 21 | low >> 11
  if least == nil then return bits / 2 ^ 53 end
  if most == nil then least, most = 1, least end
  least, most = whole(least, 1, "random"), whole(most, 2, "random")
  if least > most then refuse("bad argument to 'random' (interval is empty)") end
  if not math.ult(most - least, 1 << 53) then refuse("bad argument to 'random' (interval is too large)") end
  return least + bits % (most - least + 1)
end

-- A mod's code says whose it is, even when one of the game's callbacks runs it.
local function gameOfMod(path)
  local game = {}
  for name, own in pairs(contents[globals.game] or globals.game) do
    game[name] = name == "callbacks" and own or asNative(function(...) return ask("forMod", path, name, ...) end)
  end
  return game
end

local function runFile(path)
  local environment = {}
  for name, value in next, globals do environment[name] = value end
  if ofMods[path] then environment.game = gameOfMod(path) end
  environment._G, environments[path], loading[path] = environment, environment, true
  local chunk, fault = load(sources[path], "@" .. path, "t", environment)
  if not chunk then error(fault, 0) end
  local outer = adder
  adder = path
  local _ <close> = setmetatable({}, { __close = function() adder = outer end })
  local result = chunk()
  results[path], loading[path] = result == nil or result, nil
end

function globals.require(name)
  local path = ask("resolve", name)
  if loading[path] then refuse('"%s" has not finished loading: scripts cannot require each other in a circle', path) end
  if results[path] == nil then runFile(path) end
  return results[path]
end

local function listen(location, kind, id, callback)
  if callback == nil then id, callback = nil, id end
  if type(callback) ~= "function" then refuse("on.%s: the last argument must be a function", kind) end
  local info = getinfo(callback, "S")
  local file, line = scriptOf(info), info.linedefined
  if not file then file, line = innermostLine(coroutine.running()) end
  callbacks[ask("listen", kind, location, id, file, line, adder)] = callback
end

-- A native function keeps its caller on the stack in a tail call, so that an error has the right line.
function open(functions, kinds)
  globals.game = {}
  for _, name in ipairs(functions) do globals.game[name] = asNative(function(...) return ask(name, ...) end) end
  globals.game.callbacks = asNative(function(location)
    local on = {}
    ask("locate", location)
    for _, kind in ipairs(kinds) do on[kind] = asNative(function(...) listen(location, kind, ...) end) end
    return on
  end)
  freeze(globals)
end

function addScript(path, text, ofMod)
  ofMods[path] = ofMod
  sources[path], pathsByShortName[getinfo(load("", "@" .. path), "S").short_src] = text, path
end

function loadScript(path)
  return spent, results[path] == nil and confine(count, "", STEP, runFile, path) or nil
end

function seal()
  freeze(environments, results, callbacks)
end

local written

function call(number, event)
  local fault = confine(count, "", STEP, callbacks[number], event)
  written = restoreUpvalues()
  return spent + STEP + #upvalues, fault, not fault and written ~= nil
end

function explainWrite(number, event)
  return spent, findWrite(written, callbacks[number], event)
end
`;
