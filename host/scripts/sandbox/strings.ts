import { MAX_CALL_INSTRUCTIONS } from "../limits.ts";

/** The string library. Nothing is counted inside Lua's own functions, so each call pays first for the most it could do. */
export const STRINGS = String.raw`
local STEPS_AN_INSTRUCTION = 128
globals.string = { char = string.char, len = string.len, sub = sub }

local function lengthOf(text)
  return (type(text) == "string" or type(text) == "number") and string.len(text) or 0
end

for _, name in ipairs({ "byte", "lower", "upper", "reverse" }) do
  globals.string[name] = function(text, ...)
    spend(lengthOf(text) / STEPS_AN_INSTRUCTION)
    return string[name](text, ...)
  end
end

function globals.string.rep(text, times, separator)
  spend(whole(times, 2, "rep") / STEPS_AN_INSTRUCTION)
  return string.rep(text, times, separator)
end

function globals.string.format(template, ...)
  for conversion in string.gmatch(template, "%%[^%a%%]*(.?)") do
    if conversion == "p" then refuse("%%p is not allowed: an address varies between runs") end
  end
  local values = table.pack(...)
  for index = 1, values.n do values[index] = withoutAddress(values[index]) end
  return format(template, table.unpack(values, 1, values.n))
end

local function endOfSet(pattern, at)
  at = at + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
  repeat at = at + (sub(pattern, at, at) == "%" and 2 or 1) until at > #pattern or sub(pattern, at, at) == "]"
  return at
end

-- The items of a pattern that can take any length, and those that are optional.
local function choicesIn(pattern)
  local stretchy, optional, at = 0, 0, 1
  while at <= #pattern do
    local item = sub(pattern, at, at)
    if item == "[" then
      at = endOfSet(pattern, at)
    elseif item == "%" then
      if find(pattern, "^[b%d]", at + 1) then stretchy = stretchy + 1 end
      at = at + (sub(pattern, at + 1, at + 1) == "b" and 3 or 1)
    elseif item == "?" then
      optional = optional + 1
    elseif item == "*" or item == "+" or item == "-" then
      stretchy = stretchy + 1
    end
    at = at + 1
  end
  return stretchy, optional
end

-- Backtracking can try every way of sharing the text among the stretchy items, from every start.
local function payForSearch(text, pattern, canAnchor)
  if type(pattern) ~= "string" then return spend(lengthOf(text) / STEPS_AN_INSTRUCTION) end
  local stretchy, optional = choicesIn(pattern)
  local ways = 2.0 ^ optional
  if not (canAnchor and sub(pattern, 1, 1) == "^") then stretchy = stretchy + 1 end
  for item = 1, stretchy do ways = ways * (lengthOf(text) + item) / item end
  local instructions = ways * #pattern / STEPS_AN_INSTRUCTION
  if instructions > ${MAX_CALL_INSTRUCTIONS} then halt("this pattern could backtrack past the limit of instructions") end
  spend(instructions)
end

function globals.string.find(text, pattern, from, isPlain)
  if isPlain then spend(lengthOf(text) / STEPS_AN_INSTRUCTION * lengthOf(pattern)) else payForSearch(text, pattern, true) end
  return find(text, pattern, from, isPlain)
end

for _, name in ipairs({ "match", "gsub" }) do
  globals.string[name] = function(text, pattern, ...)
    payForSearch(text, pattern, true)
    return string[name](text, pattern, ...)
  end
end

function globals.string.gmatch(text, pattern, from)
  payForSearch(text, pattern, false)
  return forThisCall(string.gmatch(text, pattern, from))
end

getmetatable("").__index = globals.string
`;
