local on = game.callbacks("wharf")
local campaign = game.callbacks()
local ambush = require("scripts/lib/ambush")

local BELL_SECONDS = 80
local LAST_CALL_SECONDS = 20
local LISTENING_SECONDS = 18

on.init(function()
  game.block("gangway")
end)

on.enter(function()
  game.set("location.visits", game.get("location.visits") + 1)
  if game.get("room.ending") ~= 0 then return end
  if game.progress("cups.crake") == "done" then game.complete("cups.wharf") end
  if game.get("location.visits") == 1 then game.unlock("bell") end
  if game.progress("bell") == "active" then game.hint("journal") end
end)

-- A location's timers stand still while nobody is in it, and Gammon has an explanation.
on.exit(function()
  if game.get("room.bell") > 0 and #game.players("wharf") == 0 then game.message("gammon-wait") end
end)

campaign.complete("bell.gammon", function()
  game.set("room.bell", BELL_SECONDS)
  game.startTimer("bell", 1, "wharf")
end)

on.timer("bell", function()
  if game.progress("bell") ~= "active" then return end
  local left = game.get("room.bell") - 1
  game.set("room.bell", left)
  if left == LAST_CALL_SECONDS then game.call("lastCall") end
  if left > 0 then return game.startTimer("bell", 1) end
  game.fail("bell")
  game.cutscene("sailing")
end)

on.signal("shedOpened", function()
  ambush.raise("shed-fight", "wharf", { "moth", "moth", "moth" })
end)

campaign.complete("bell", function()
  game.startTimer("ashore", LISTENING_SECONDS, "wharf")
end)

on.timer("ashore", function()
  if game.entity("nessa").location then game.move("nessa", "beside-gammon") end
end)

on.arrive("nessa", function()
  if game.progress("bell") ~= "done" then return end
  game.call("homecoming")
  game.message("gammon-stayed")
end)

---@param zone string Also the marker at which they rise.
---@param monsters string[]
local function waylay(zone, monsters)
  on.enterZone(zone, function()
    -- Two who come in together both cross the edge before the zone is off.
    local sprung = "location." .. zone:gsub("-", "_")
    if game.mode() ~= "darklands" or game.get(sprung) == 1 then return end
    game.set(sprung, 1)
    game.disable(zone)
    game.unlock("cups.boat")
    ambush.raise(zone, "wharf", monsters)
  end)
end

waylay("bed-a", { "dun", "dun", "dun" })
waylay("bed-b", { "dun", "bailiff" })

on.use("toy", function(event)
  if game.get("room.boat") ~= 0 then return end
  game.set("room.boat", 1)
  game.remove(event.entity)
  game.give("toy")
  game.complete("cups.boat")
  if game.progress("lamp") == "active" then game.unlock("lamp.boat") end
  game.talk("toy")
end)
