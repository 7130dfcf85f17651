-- Replaces the library functions that could take any time or memory inside one call, where no instruction is counted.
-- Strings reach these as methods too, so the real tables are changed.
local charge, tooLong, loadPatterns = ...
local rep, sub, format, pack, gmatch = string.rep, string.sub, string.format, string.pack, string.gmatch
local concat, move, sort = table.concat, table.move, table.sort

local CHEAP_SEARCH = 1 << 20 -- steps, or a few milliseconds
local SMALL = 1024 -- bytes that are left to the next regular check
local LONGEST_NUMBER = 512 -- in any format

-- A new string is built in a buffer and then copied.
local function reserve(bytes)
  if bytes > SMALL then charge(0, 2.0 * bytes) end
end

local function size(value)
  return type(value) == "string" and #value or 24
end

local function integer(value, position)
  return math.tointeger(value) or error(format("bad argument #%d (an integer expected)", position))
end

for _, name in ipairs({ "lower", "upper", "reverse" }) do
  local real = string[name]
  string[name] = function(text)
    reserve(size(text))
    return real(text)
  end
end

local unpack = string.unpack
function string.unpack(layout, text, at)
  if size(text) > SMALL then charge(0, #text) end
  return unpack(layout, text, at)
end

function string.sub(text, first, last)
  local length = size(text)
  if length > SMALL then
    local from, to = integer(first, 2), integer(last or -1, 3)
    charge(0, math.min(length, to < 0 and length + to or to) - math.max(0, from < 0 and length + from or from))
  end
  return sub(text, first, last)
end

function string.rep(text, count, separator)
  count = math.max(0, integer(count, 2))
  charge(count // 16)
  reserve((size(text) + size(separator or "") + 0.0) * count)
  return rep(text, count, separator)
end

function string.format(layout, ...)
  local values, bytes = table.pack(...), 0
  for i = 1, values.n do
    if type(values[i]) == "table" and debug.getmetatable(values[i]) then values[i] = tostring(values[i]) end
    bytes = bytes + LONGEST_NUMBER + size(values[i])
  end
  -- %q writes a byte as up to four.
  reserve(size(layout) + (bytes > SMALL and gmatch(layout, "%%q")() and 4 or 1) * bytes)
  return format(layout, table.unpack(values, 1, values.n))
end

function string.pack(layout, ...)
  local values, bytes = { ... }, 32.0 * size(layout)
  for length in gmatch(layout, "%d+") do bytes = bytes + tonumber(length) end
  for _, value in pairs(values) do bytes = bytes + size(value) end
  reserve(bytes)
  return pack(layout, ...)
end

-- The length and the entries of a table may come from metamethods, which need not answer the same twice. So each is
-- read once, here.
function table.concat(list, separator, first, last)
  local pieces, count, bytes, between = {}, 0, 0, size(separator or "")
  for i = integer(first or 1, 3), integer(last or #list, 4) do
    local piece = list[i]
    if not piece then error(format("invalid value (at index %d) in table for 'concat'", i)) end
    count = count + 1
    pieces[count], bytes = piece, bytes + size(piece) + between
  end
  reserve(bytes)
  return concat(pieces, separator)
end

function table.move(from, first, last, ...)
  charge(math.max(0.0, last + 0.0 - first) / 4)
  return move(from, first, last, ...)
end
local countedMove = table.move

function table.insert(list, ...)
  local free, count = #list + 1, select("#", ...)
  if count == 1 then
    list[free] = ...
    return
  end
  if count ~= 2 then error("wrong number of arguments to 'insert'") end
  local at, value = ...
  at = integer(at, 2)
  if at < 1 or at > free then error("bad argument #2 to 'insert' (position out of bounds)") end
  countedMove(list, at, free - 1, at + 1)
  list[at] = value
end

function table.remove(list, at)
  local last = #list
  at = integer(at or last, 2)
  if at ~= last and (at < 1 or at > last + 1) then error("bad argument #2 to 'remove' (position out of bounds)") end
  local removed = list[at]
  countedMove(list, at + 1, last, at)
  list[math.max(at, last)] = nil
  return removed
end

-- Every comparison is a Lua call, and so is counted.
function table.sort(list, before)
  sort(list, before and function(a, b) return before(a, b) end or function(a, b) return a < b end)
end

local limits = { sub = string.sub, concat = table.concat, cheap = CHEAP_SEARCH, tooLong = tooLong }
for name, replacement in pairs(loadPatterns(limits)) do string[name] = replacement end
