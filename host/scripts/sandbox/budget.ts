import { MAX_CALL_INSTRUCTIONS, MAX_MEMORY_BYTES, MAX_TEXT_BYTES } from "../limits.ts";

/** Runs a script's function under the limits, and says where it failed. */
export const BUDGET = String.raw`
local host, asNative, limitMemory = ...
local STEP, GARBAGE_KIB, NO_MEMORY = 1000, 2048, "not enough memory"
local TOO_LONG = "it ran past the limit of ${MAX_CALL_INSTRUCTIONS.toLocaleString("en")} instructions"
local TOO_LARGE = "the scripts need more than the limit of ${MAX_MEMORY_BYTES >> 20} MiB of memory"
-- Scripts get other functions through the methods of a string, so this code calls none.
local find, match, sub, gsub, format = string.find, string.match, string.sub, string.gsub, string.format
local getinfo, sethook = debug.getinfo, debug.sethook

local sources, pathsByShortName = {}, {}
local spent, calls, settledKib = 0, 0, 0
-- Set once a limit is passed. Nothing that a script does can clear it.
local halted

local function scriptOf(info)
  local path = sub(info.source, 2)
  return sub(info.source, 1, 1) == "@" and sources[path] and path or nil
end

local function innermostLine(thread)
  for level = 0, 400 do
    local info = getinfo(thread, level, "Sl")
    if not info then return end
    if scriptOf(info) then return scriptOf(info), info.currentline end
  end
end

local function halt(message)
  if not halted then
    halted = { message = message }
    halted.file, halted.line = innermostLine(coroutine.running())
    -- Whatever runs as the stack unwinds, such as __close, fails at its first instruction.
    sethook(halt, "", 1)
  end
  error(halted.message, 0)
end

local function spend(instructions)
  spent = spent + math.max(0.0, instructions)
  if spent > ${MAX_CALL_INSTRUCTIONS} then halt(TOO_LONG) end
end

local function count()
  spend(STEP)
end

local function refuse(message, ...)
  error(format(message, ...), 0)
end

local function unlessHalted(ok, ...)
  if halted then error(halted.message, 0) end
  if not ok and ... == NO_MEMORY then halt(TOO_LARGE) end
  return ok, ...
end

local function faultOf(thread, thrown)
  if halted then return halted end
  local fault = { message = thrown == NO_MEMORY and TOO_LARGE or "it raised an error that is a " .. type(thrown) }
  fault.file, fault.line = innermostLine(thread)
  if type(thrown) ~= "string" or thrown == NO_MEMORY then return fault end
  fault.message = sub(thrown, 1, ${MAX_TEXT_BYTES})
  local name, line, rest = match(fault.message, "^(.-):(%d+): (.*)")
  if pathsByShortName[name] then fault.file, fault.line = pathsByShortName[name], tonumber(line) end
  if pathsByShortName[name] or name == "sandbox" then fault.message = rest end
  return fault
end

-- A thread that has failed keeps its stack, so even running out of memory has a line, and no handler has to run.
local function confine(hook, mask, step, work, argument)
  -- Garbage must not decide whether a call has enough memory.
  if collectgarbage("count") > settledKib + GARBAGE_KIB then
    collectgarbage()
    settledKib = collectgarbage("count")
  end
  spent, calls, halted = 0, calls + 1, nil
  local thread = coroutine.create(function() work(argument) end)
  sethook(thread, hook, mask, step)
  limitMemory(true)
  local ok, thrown = coroutine.resume(thread)
  limitMemory(false)
  if not ok then return faultOf(thread, thrown) end
end
`;
