/** The table library. Its loops are in Lua, where they are counted whatever `__len` and `__index` say. */
export const TABLES = String.raw`
globals.table = { pack = table.pack }

local function whole(value, position, name)
  local number = math.tointeger(tonumber(value))
  return number or refuse("bad argument #%d to '%s' (whole number expected, got %s)", position, name, type(value))
end

local function move(from, first, last, at, to)
  if at > last or at <= first or not rawequal(from, to) then
    for index = first, last do to[at + index - first] = from[index] end
  else
    for index = last, first, -1 do to[at + index - first] = from[index] end
  end
  return to
end

function globals.table.move(from, first, last, at, to)
  plain(from, "move")
  return move(from, whole(first, 2, "move"), whole(last, 3, "move"), whole(at, 4, "move"), to or from)
end

function globals.table.insert(list, ...)
  plain(list, "insert")
  local size, given, at, value = #list, select("#", ...), ...
  if given == 1 then at, value = size + 1, at elseif given ~= 2 then refuse("wrong number of arguments to 'insert'") end
  at = whole(at, 2, "insert")
  if at < 1 or at > size + 1 then refuse("bad argument #2 to 'insert' (position out of bounds)") end
  move(list, at, size, at + 1, list)[at] = value
end

function globals.table.remove(list, at)
  plain(list, "remove")
  local size = #list
  at = whole(at or size, 2, "remove")
  if at ~= size and (at < 1 or at > size + 1) then refuse("bad argument #2 to 'remove' (position out of bounds)") end
  local value = list[at]
  move(list, at + 1, size, at, list)[math.max(at, size)] = nil
  return value
end

local function copy(list, first, last, name)
  plain(list, name)
  first, last = whole(first or 1, 2, name), whole(last or #list, 3, name)
  return move(list, first, last, first, {}), first, last
end

function globals.table.unpack(list, first, last)
  return table.unpack(copy(list, first, last, "unpack"))
end

function globals.table.concat(list, separator, first, last)
  list, first, last = copy(list, first, last, "concat")
  return table.concat(list, separator, first, last)
end

local function merge(from, to, first, middle, last, before)
  local left, right = first, middle + 1
  for at = first, last do
    if left <= middle and (right > last or not before(from[right], from[left])) then
      to[at], left = from[left], left + 1
    else
      to[at], right = from[right], right + 1
    end
  end
end

-- Lua's own picks its pivots by the clock, so the order of equal elements would vary.
function globals.table.sort(list, before)
  local from, width, size = copy(list, 1, nil, "sort")
  local to = {}
  before = before or function(one, other) return one < other end
  while width < size do
    for first = 1, size, 2 * width do
      merge(from, to, first, math.min(first + width - 1, size), math.min(first + 2 * width - 1, size), before)
    end
    from, to, width = to, from, 2 * width
  end
  move(from, 1, size, 1, list)
end
`;
