local MOST_EXTRAS = 4

--- Raises monsters at a marker, and one more for each further player in the location.
---@param marker string
---@param location string
---@param monsters string[] Types. The extras are of the first.
local function raise(marker, location, monsters)
  for _, monster in ipairs(monsters) do
    game.spawn(monster, marker)
  end
  for _ = 1, math.min(#game.players(location) - 1, MOST_EXTRAS) do
    game.spawn(monsters[1], marker)
  end
end

return { raise = raise }
