local on = game.callbacks("works")
local ambush = require("scripts/lib/ambush")

local BURNERS = { "burner-a", "burner-b", "burner-c" }

on.signal("vented", function(event)
  ambush.raise({ x = event.x, y = event.y + 2 }, "works", { "moth", "moth", "moth" })
end)

-- The Arrears posts a guard on the burners that it has put out.
on.signal("blackout", function(event)
  local guard = event.value == 2 and "moth" or "dun"
  for _, burner in ipairs(BURNERS) do
    game.spawn(guard, burner)
  end
end)

on.death("arrears", function()
  game.set("room.phase", 4)
  for _, type in ipairs({ "moth", "dun", "warning", "warning-small", "bill" }) do
    for _, entity in ipairs(game.entities(type)) do
      game.remove(entity.id)
    end
  end
  game.cutscene("settled")
end)
