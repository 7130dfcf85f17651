-- Builds the world that one addon sees, and runs the addon's code within its limits. Sandbox.java passes in the API's
-- functions, one that subscribes to an event, and the chunks of library.lua and patterns.lua. Then it calls the two
-- globals at the end of this file.
local api, subscribe, guardLibrary, loadPatterns = ...

local BUDGET = 1000000 -- instructions for one event
local STEP = 100 -- instructions between two checks
local SECONDS = 2 -- for one event, since one instruction on a huge string takes long
local LIBRARY_SHARE = 0.1 -- what an instruction counts as in the functions that stand in for Lua's own
local API_CALL = 100 -- what a call into the client counts as
local LIST_ENTRY = 10 -- and each entry of a list that it returns
local MEMORY = 64 << 20
local EVENTS = {
  tick = true, draw = true, press = true, drag = true, release = true,
  screen = true, joined = true, left = true, markers = true,
  appeared = true, vanished = true, chat = true, alert = true,
}

local spent = 0
local second, seconds -- Changes of the clock are counted, so that a computer that slept has lost only one.
local running = false
local overrun -- Once set, it is raised again wherever the addon catches it.

local function charge(instructions, bytes)
  spent = spent + instructions
  if spent > BUDGET then
    overrun = overrun or ("it ran for more than %d instructions at once"):format(BUDGET)
  elseif bytes and collectgarbage("count") * 1024 + bytes > MEMORY then
    collectgarbage()
    if collectgarbage("count") * 1024 + bytes > MEMORY then
      overrun = overrun or ("it used more than %d MB of memory"):format(MEMORY >> 20)
    end
  end
  if overrun then error(overrun, 0) end
end

local function tooLong()
  overrun = overrun or "it ran for too long at once"
  error(overrun, 0)
end

local function check()
  debug.sethook(check, "", STEP)
  if not running then return end
  charge(debug.getinfo(2, "S").source == "=[cairn]" and STEP * LIBRARY_SHARE or STEP, 0)
  if os.time() ~= second then second, seconds = os.time(), seconds + 1 end
  if seconds > SECONDS then tooLong() end
end

-- A string can double thirty times between two checks, so each cycle of the collector brings the next one forward.
local watch = {}
function watch.__gc()
  if running then debug.sethook(check, "", 1) end
  setmetatable({}, watch)
end
setmetatable({}, watch)

local gmatch = string.gmatch
local function copy(from, names)
  local to = {}
  for name in gmatch(names, "%S+") do to[name] = from[name] end
  return to
end

string.dump = nil
getmetatable("").__metatable = false

local match = string.match
guardLibrary(charge, tooLong, loadPatterns)

local env = copy(_G, "_VERSION assert error getmetatable ipairs next pairs rawequal rawget rawlen rawset select tonumber tostring type")
env._G = env
env.math = copy(math, "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad random randomseed sin sqrt tan tointeger type ult")
env.string = copy(string, "byte char find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper")
env.table = copy(table, "concat insert move pack remove sort unpack")
env.utf8 = copy(utf8, "char charpattern codepoint codes len offset")

local function unlessOverrun(...)
  if overrun then error(overrun, 0) end
  return ...
end
function env.pcall(...)
  return unlessOverrun(pcall(...))
end

-- Lua counts no instructions in a finaliser.
function env.setmetatable(target, meta)
  if type(meta) == "table" and rawget(meta, "__gc") ~= nil then error("an addon cannot use __gc", 2) end
  return setmetatable(target, meta)
end

local cairn = {}
env.cairn = cairn
for name, call in pairs(api) do
  cairn[name] = function(...)
    charge(API_CALL)
    local ok, result = call(...)
    if not ok then error(("cairn.%s: %s"):format(name, result), 2) end
    if type(result) == "table" then charge(#result * LIST_ENTRY) end
    return result
  end
end

function env.print(...)
  local words = table.pack(...)
  for i = 1, words.n do words[i] = tostring(words[i]) end
  cairn.notice(table.concat(words, " "))
end

local handlers = {}

function cairn.on(event, handler)
  if not EVENTS[event] then error("cairn.on: there is no event called " .. tostring(event), 2) end
  if type(handler) ~= "function" then error("cairn.on: argument 2 must be a function", 2) end
  if not handlers[event] then
    handlers[event] = {}
    subscribe(event)
  end
  table.insert(handlers[event], handler)
end

function cairn.hotkey(label, handler, key)
  if type(handler) ~= "function" then error("cairn.hotkey: argument 2 must be a function", 2) end
  charge(10 * API_CALL)
  local ok, event = api.hotkey(label, handler, key)
  if not ok then error("cairn.hotkey: " .. event, 2) end
  handlers[event] = { handler }
  subscribe(event)
end

-- Moves an error that was raised in Cairn's own Lua files to the addon's line that called them.
local function atAddonsLine(problem)
  local text = type(problem) == "string" and match(problem, "^%[cairn%]:%d+: (.*)")
  for level = 2, text and 20 or 0 do
    local frame = debug.getinfo(level, "Sl")
    if frame and match(frame.source, "^@") then return frame.short_src .. ":" .. frame.currentline .. ": " .. text end
  end
  return text or problem
end

local function limited(work, ...)
  spent, second, seconds, running = 0, os.time(), 0, true
  debug.sethook(check, "", STEP)
  local ok, result = xpcall(work, atAddonsLine, ...)
  running = false
  debug.sethook()
  if ok and not overrun then return true, result end
  return false, overrun or (type(result) == "string" and result or "it raised a " .. type(result) .. " as an error")
end

local function callAll(event, ...)
  local claimed = false
  for _, handler in ipairs(handlers[event]) do
    claimed = handler(...) == true or claimed
    if claimed and event == "press" then break end
  end
  return claimed
end

function start(fileName, source)
  local chunk, problem = load(source, "@" .. fileName, "t", env)
  if not chunk then return false, problem end
  return limited(chunk)
end

function dispatch(event, ...)
  return limited(callAll, event, ...)
end
