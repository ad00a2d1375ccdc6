// Scripts that the sandbox must stop, for Node and for a browser. In each the offence is on line 2.

const TOO_LONG = "it ran past the limit of 1,000,000 instructions";
const TOO_LARGE = "the scripts need more than the limit of 16 MiB of memory";
const BACKTRACKS = "this pattern could backtrack past the limit";
const ENDLESS = "setmetatable({}, { __len = function() return 1 << 50 end, __index = rawequal })";

const CASES: Readonly<Record<string, readonly [code: string, message: string]>> = {
  loop: ["while true do end", TOO_LONG],
  "tail-calls": ["local function again() return again() end again()", TOO_LONG],
  "table-hog": ["local all = {} for i = 1, 1e9 do all[i] = ('x'):rep(9000) .. i end", TOO_LARGE],
  "string-hog": ["local text = 'x' while true do text = text .. text end", TOO_LARGE],
  "pcall-hog": ["pcall(function() local text = 'x' while true do text = text .. text end end)", TOO_LARGE],
  pcall: ["while true do pcall(function() while true do end end) end", TOO_LONG],
  "pcall-once": ["pcall(function() while true do end end)", TOO_LONG],
  xpcall: ["local function spin() while true do end end xpcall(spin, spin)", TOO_LONG],
  "xpcall-handler": ["xpcall(error, function() while true do end end)", TOO_LONG],
  gc: ["setmetatable({}, { __gc = function() while true do end end })", "__gc is not allowed"],
  weak: ["setmetatable({}, { __mode = 'v' })", "__mode is not allowed"],
  close: [
    "local function spin() while true do end end pcall(function() local x <close> = setmetatable({}, { __close = spin }) spin() end)",
    TOO_LONG,
  ],
  "error-object": [
    "error(setmetatable({}, { __tostring = function() while true do end end }))",
    "it raised an error that is a table",
  ],
  "rep-nothing": ["string.rep('', 1 << 50)", TOO_LONG],
  "rep-method": ["local _ = ('xxxx'):rep(1 << 26)", TOO_LARGE],
  move: ["table.move({}, 1, 1 << 50, 2)", TOO_LONG],
  insert: [`table.insert(${ENDLESS}, 1, 0)`, TOO_LONG],
  remove: [`table.remove(${ENDLESS}, 1)`, TOO_LONG],
  concat: [`table.concat(${ENDLESS})`, TOO_LONG],
  sort: [`table.sort(${ENDLESS}, rawequal)`, TOO_LONG],
  unpack: ["table.unpack({}, 1, 1 << 50)", TOO_LONG],
  find: ["string.find(('a'):rep(200), ('a*'):rep(20) .. 'b')", BACKTRACKS],
  match: ["local _ = ('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40) .. 'b')", BACKTRACKS],
  gmatch: ["for _ in ('a'):rep(200):gmatch('[%b]?' .. ('.-'):rep(20) .. '[b]') do end", BACKTRACKS],
  gsub: ["string.gsub(('('):rep(1e6), '%b()', '')", BACKTRACKS],
  "plain-find": ["string.find(('a'):rep(1e6), ('a'):rep(1e5) .. 'b', 1, true)", TOO_LONG],
  recursion: ["local function deeper() return 1 + deeper() end deeper()", TOO_LARGE],
  "native-recursion": ["local function deeper() string.gsub('a', 'a', deeper) end deeper()", "stack overflow"],
  commands: ["while true do game.enable('puddle') end", "at most 4096 commands"],
  "string-methods": ["getmetatable('').__index.rep = nil", "attempt to index a nil value"],
  address: ["string.format('%5p', {})", "%p is not allowed"],
  ...Object.fromEntries(
    [
      "coroutine.wrap",
      "os.exit",
      "io.open",
      "debug.sethook",
      "package.loadlib",
      "string.dump",
      "load",
      "dofile",
      "collectgarbage",
    ].map((name) => [name.replace(".", "-"), [`${name}()`, "a nil value"]]),
  ),
};

export interface Escape {
  readonly path: string;
  readonly text: string;
  readonly fault: RegExp;
}

/** `filesOf` sets each off in a tick of its own, so that the limit on a whole turn stops none of them. */
function escape(name: string, code: string, fault: string): Escape {
  const path = `scripts/${name}.lua`;
  const text = `game.callbacks().timer("${path}", function() game.set("room.score", 1)\n${code}\nend)`;
  return { path, text, fault: new RegExp(`^${path}:${fault}`) };
}

export const ESCAPES = Object.entries(CASES).map(([name, [code, message]]) => escape(name, code, `2: .*${message}`));

/** Only the clock can stop this: each comparison is one instruction. */
export const STUCK = escape(
  "stuck",
  "local one, other = ('x'):rep(4e6), ('x'):rep(4e6) while one <= other do end",
  "1: it ran for more than 3 seconds, and will not run again",
);

/** The files of a pack that runs these in turn, one a tick, and counts every tick in `room.beats`. */
export function filesOf(escapes: readonly Escape[]): Record<string, string> {
  const metronome = `
    local on, timers = game.callbacks(), { ${escapes.map(({ path }) => `"${path}"`).join(", ")} }
    on.init(function() game.startTimer("beat", 0) end)
    on.timer("beat", function()
      game.set("room.beats", game.get("room.beats") + 1)
      game.startTimer("beat", 0)
      local timer = timers[game.get("room.beats")]
      if timer then pcall(game.startTimer, timer, 0) end
    end)`;
  return { "metronome.lua": metronome, ...Object.fromEntries(escapes.map(({ path, text }) => [path, text])) };
}
