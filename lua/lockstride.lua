---@meta
-- What Lockstride gives to scripts, for the Lua language server. docs/scripts.md is the manual.

---A placement's id, or an entity's number.
---@alias lockstride.Who string|integer

---A marker's id, or a point in cells.
---@alias lockstride.Place string|lockstride.Entity|lockstride.Event|{ x: number, y: number, location?: string }

---@alias lockstride.Progress "hidden"|"visible"|"active"|"done"|"failed"
---@alias lockstride.Callback fun(event: lockstride.Event)

---What an event lacks is nil.
---@class lockstride.Event
---@field location string
---@field player integer The player who is behind it.
---@field entity integer
---@field placement string The entity's id in the pack.
---@field type string The entity's type.
---@field other integer The user, or the killer.
---@field name string The zone, timer, signal, quest or choice.
---@field value integer Of a signal.
---@field x number
---@field y number

---@class lockstride.Entity
---@field id integer
---@field placement? string
---@field type string
---@field location? string It has none while it is absent.
---@field x number
---@field y number
---@field health integer
---@field maxHealth integer
---@field alive boolean
---@field faction string
---@field player? integer
---@field pose? string

---@class lockstride.Player
---@field id integer
---@field name string
---@field location string
---@field body? integer

---@class lockstride.CallOptions
---@field target? lockstride.Who
---@field player? integer
---@field location? string
---@field amount? integer

---@class lockstride.Callbacks
local on = {}

---Runs when the location is first visited, once in a campaign.
---@param callback lockstride.Callback
function on.init(callback) end

---Runs when a player comes, by travelling or joining.
---@param callback lockstride.Callback
function on.enter(callback) end

---Runs when a player goes, by travelling or leaving.
---@param callback lockstride.Callback
function on.exit(callback) end

---Runs when an entity gets to where it was walking.
---@param who string A placement's id or a type.
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.arrive(who, callback) end

---Runs when an entity is used. Its type needs a `used` rule.
---@param who string A placement's id or a type.
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.use(who, callback) end

---Runs when an entity dies.
---@param who string A placement's id or a type.
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.death(who, callback) end

---Runs when an entity goes into a zone that is on.
---@param zone string
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.enterZone(zone, callback) end

---Runs when an entity goes out of a zone that is on.
---@param zone string
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.exitZone(zone, callback) end

---Runs when a timer of the location runs out.
---@param name string
---@param callback lockstride.Callback
function on.timer(name, callback) end

---Runs when a rule's `event` step runs.
---@param name string
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.signal(name, callback) end

---Runs when a quest starts or an objective shows.
---@param quest string
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.unlock(quest, callback) end

---Runs when a quest or an objective is completed.
---@param quest string
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.complete(quest, callback) end

---Runs when a quest or an objective fails.
---@param quest string
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.fail(quest, callback) end

---Runs when a player takes a choice.
---@param choice string DIALOGUE.NODE.ID
---@param callback lockstride.Callback
---@overload fun(callback: lockstride.Callback)
function on.choice(choice, callback) end

---A player or a location that is left out is the event's.
---@class lockstride.Game
game = {}

---Hears one location, or all of them. Callbacks can be added only while the scripts load.
---@param location? string
---@return lockstride.Callbacks
function game.callbacks(location) end

---Reads "room.NAME", "location.NAME", "player.NAME" or "entity.NAME".
---@param variable string
---@param of? string|integer The location, player or entity.
---@return integer
function game.get(variable, of) end

---Sets a variable, which is saved.
---@param variable string
---@param value integer
---@param of? string|integer The location, player or entity.
function game.set(variable, value, of) end

---Gives nil if it is gone.
---@param entity lockstride.Who
---@return lockstride.Entity?
function game.entity(entity) end

---The living ones in a location, oldest first.
---@param type? string
---@param location? string
---@return lockstride.Entity[]
function game.entities(type, location) end

---One player.
---@param player? integer
---@return lockstride.Player
function game.player(player) end

---Those present in a location, or with none, in the whole game.
---@param location? string
---@return lockstride.Player[]
function game.players(location) end

---Whether a player has any of an item, and how many.
---@param item string
---@param player? integer
---@return boolean any
---@return integer count
function game.has(item, player) end

---Of a quest, or of QUEST.OBJECTIVE.
---@param quest string
---@return lockstride.Progress
function game.progress(quest) end

---A location's world mode.
---@param location? string
---@return string
function game.mode(location) end

---The seconds that a location has run.
---@param location? string
---@return number
function game.clock(location) end

---Gives a player one of an item, or several.
---@param item string
---@param count? integer
---@param player? integer
function game.give(item, count, player) end

---Takes one of an item from a player, or several.
---@param item string
---@param count? integer
---@param player? integer
function game.take(item, count, player) end

---Starts a quest, or shows an objective.
---@param quest string
function game.unlock(quest) end

---Completes a quest that is under way, or an objective.
---@param quest string
function game.complete(quest) end

---Fails a quest that is under way, or an objective.
---@param quest string
function game.fail(quest) end

---Makes an objective the one of its quest that is tracked.
---@param quest string
function game.activate(quest) end

---Sends a message to the phones, unless it has been sent.
---@param message string
function game.message(message) end

---Shows a player a hint, unless they have seen it.
---@param hint string
---@param player? integer
function game.hint(hint, player) end

---Starts a dialogue for a player.
---@param dialogue string
---@param partner? lockstride.Who
---@param player? integer
function game.talk(dialogue, partner, player) end

---Plays a cutscene to everybody in a location.
---@param cutscene string
---@param location? string
function game.cutscene(cutscene, location) end

---What is spawned exists from the next tick.
---@param type string
---@param place lockstride.Place
function game.spawn(type, place) end

---Removes an entity, unless it is gone already.
---@param entity lockstride.Who
function game.remove(entity) end

---Has an entity walk to a place in its own location.
---@param entity lockstride.Who
---@param place lockstride.Place
function game.move(entity, place) end

---Puts an entity at a place in any location.
---@param entity lockstride.Who
---@param place lockstride.Place
function game.teleport(entity, place) end

---Has an entity take a pose.
---@param entity lockstride.Who
---@param pose string
function game.pose(entity, pose) end

---Brings a hidden placement back, if the world mode allows.
---@param entity lockstride.Who
function game.show(entity) end

---Makes a placement absent until it is shown.
---@param entity lockstride.Who
function game.hide(entity) end

---Switches a zone on.
---@param zone string
function game.enable(zone) end

---Switches a zone off.
---@param zone string
function game.disable(zone) end

---Makes a zone's cells walkable.
---@param zone string
function game.open(zone) end

---Blocks a zone's cells.
---@param zone string
function game.block(zone) end

---Changes one location's world mode.
---@param mode string
---@param location? string
function game.setMode(mode, location) end

---Starts, or starts again, a timer that `on.timer` has named. It fires once.
---@param name string
---@param seconds number
---@param location? string
function game.startTimer(name, seconds, location) end

---Stops a timer, if it is running.
---@param name string
---@param location? string
function game.stopTimer(name, location) end

---Runs one of the pack's functions.
---@param name string
---@param options? lockstride.CallOptions
function game.call(name, options) end
