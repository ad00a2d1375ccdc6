local MOST_EXTRAS = 4

--- Raises monsters at a place, and one more for each further player in the location.
---@param place string|table A marker, or a point.
---@param location string
---@param monsters string[] Types. The extras are of the first.
local function raise(place, location, monsters)
  for _, monster in ipairs(monsters) do
    game.spawn(monster, place)
  end
  for _ = 1, math.min(#game.players(location) - 1, MOST_EXTRAS) do
    game.spawn(monsters[1], place)
  end
end

return { raise = raise }
