-- Builds the world that one addon sees, and runs the addon's code within its limits. Sandbox.java passes in the API's
-- functions and one that asks for an event, and then calls the two globals at the end of this file.
local api, heed = ...

local BUDGET = 1000000 -- instructions for one event
local STEP = 1000 -- instructions between two checks
local API_CALL = 100 -- what a call into the client counts as
local LIST_ENTRY = 10 -- and each entry of a list that it returns
local MEMORY = 64 << 20
local EVENTS = {
  tick = true, draw = true, press = true, drag = true, release = true,
  screen = true, joined = true, left = true, markers = true,
}

local spent = 0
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

local function check()
  debug.sethook(check, "", STEP)
  if running then charge(STEP, 0) end
end

-- A string can double thirty times between two checks, so each cycle of the collector brings the next one forward.
local watch = {}
function watch.__gc()
  if running then debug.sethook(check, "", 1) end
  setmetatable({}, watch)
end
setmetatable({}, watch)

local function copy(from, names)
  local to = {}
  for name in names:gmatch("%S+") do to[name] = from[name] end
  return to
end

-- These loop in C, where no instruction is counted. Strings reach `rep` as a method too, so the real one is replaced.
local rep, move = string.rep, table.move
function string.rep(text, count, separator)
  charge(math.max(0, count // 16), (#tostring(text) + #tostring(separator or "")) * math.max(0.0, count + 0.0))
  return rep(text, count, separator)
end
function table.move(from, first, last, ...)
  charge(math.max(0.0, last + 0.0 - first))
  return move(from, first, last, ...)
end
string.dump = nil
getmetatable("").__metatable = false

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
    heed(event)
  end
  table.insert(handlers[event], handler)
end

function cairn.hotkey(label, handler, key)
  if type(handler) ~= "function" then error("cairn.hotkey: argument 2 must be a function", 2) end
  charge(STEP)
  local ok, event = api.hotkey(label, handler, key)
  if not ok then error("cairn.hotkey: " .. event, 2) end
  handlers[event] = { handler }
  heed(event)
end

local function limited(work, ...)
  spent, running = 0, true
  debug.sethook(check, "", STEP)
  local ok, result = pcall(work, ...)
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
