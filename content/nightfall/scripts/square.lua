local on = game.callbacks("square")
local ambush = require("scripts/lib/ambush")

game.callbacks().unlock("cups", function()
  ambush.raise("square-fight", "square", { "moth", "moth", "moth", "moth" })
end)

on.death("moth", function()
  if #game.entities("moth") == 0 then game.complete("cups.moths") end
end)

on.signal("sank", function(event)
  if event.value == 1 then ambush.raise("square-fight", "square", { "dun", "dun", "dun" }) end
end)
