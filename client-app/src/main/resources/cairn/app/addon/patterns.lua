-- string.find, match, gmatch and gsub for addons. Lua's own matcher backtracks in C, where nothing can stop it, so it is
-- handed only a search whose worst case is small. Any other backtracks here, where instructions are counted, and asks C
-- for one pattern item at a time.
--
-- `limits` has `sub` and `concat`, which keep to the memory limit; `cheap`, the most steps that C may be risked with;
-- and `tooLong`, which stops the addon.
local limits = ...
local find, gsub, byte, rawSub, unpack = string.find, string.gsub, string.byte, string.sub, table.unpack
local sub, concat = limits.sub, limits.concat

local MOST_COMPARISONS = 1 << 28 -- in one pass over the subject
local SMALL_RESULT = 1 << 20

local function malformed(why) error("malformed pattern (" .. why .. ")") end

-- The position of the last byte of the character class that begins at `at`.
local function classEnd(pattern, at)
  local first = rawSub(pattern, at, at)
  if first == "%" then return at < #pattern and at + 1 or malformed("ends with '%'") end
  if first ~= "[" then return at end
  at = at + (rawSub(pattern, at + 1, at + 1) == "^" and 2 or 1)
  repeat -- The first byte of a set never closes it.
    at = at + (rawSub(pattern, at, at) == "%" and 2 or 1)
    if at > #pattern then malformed("missing ']'") end
  until rawSub(pattern, at, at) == "]"
  return at
end

-- An item either notes a capture's start or end, repeats a capture, or has an anchored pattern `test` that cannot backtrack.
local function parse(pattern)
  local items, open, closed = { captures = 0, anchored = byte(pattern) == byte("^") }, {}, {}
  local at = items.anchored and 2 or 1
  while at <= #pattern do
    local one, two, last, item = rawSub(pattern, at, at), rawSub(pattern, at, at + 1), at, {}
    if one == "(" then
      items.captures = items.captures + 1
      item.opens = items.captures
      if two == "()" then last = at + 1 else open[#open + 1] = item.opens end
      closed[item.opens] = two == "()"
    elseif one == ")" then
      item.closes = open[#open] or malformed("invalid pattern capture")
      open[#open], closed[item.closes] = nil, true
    elseif find(two, "^%%%d") then
      item.repeats, last = tonumber(rawSub(two, 2)), at + 1
      if not closed[item.repeats] then malformed("invalid capture index") end
    elseif two == "%b" or two == "%f" or two == "$" then
      last = two == "%b" and at + 3 or two == "%f" and classEnd(pattern, at + 2) or at
      item.test = "^" .. rawSub(pattern, at, last)
    else
      last = classEnd(pattern, at)
      item.class = (last == at and find(one, "[^%w.]") and "%" or "") .. rawSub(pattern, at, last)
      item.test = "^" .. item.class
      if find(pattern, "^[*+?-]", last + 1) then
        last = last + 1
        item.times, item.run = rawSub(pattern, last, last), item.test .. "*"
      end
    end
    items[#items + 1], at = item, last + 1
  end
  if #open > 0 then malformed("unfinished capture") end
  return items
end

-- Matches the items from the k-th on at byte `at`, and returns the position after the match. Fills `from` and `to`.
local function matchItems(text, at, items, k, from, to)
  local item = items[k]
  if not item then return at end
  local times = item.times
  if times then
    local _, last = find(text, times == "?" and item.test or item.run, at)
    local least, most = times == "+" and at + 1 or at, last and last + 1 or at
    local lazy = times == "-"
    for next = lazy and least or most, lazy and most or least, lazy and 1 or -1 do
      local after = matchItems(text, next, items, k + 1, from, to)
      if after then return after end
    end
    return nil
  elseif item.test then
    local _, last = find(text, item.test, at)
    if not last then return nil end
    at = last + 1
  elseif item.opens then
    from[item.opens] = at
  elseif item.closes then
    to[item.closes] = at - 1
  else
    local earlier = to[item.repeats] and sub(text, from[item.repeats], to[item.repeats])
    if not earlier or sub(text, at, at + #earlier - 1) ~= earlier then return nil end
    at = at + #earlier
  end
  return matchItems(text, at, items, k + 1, from, to)
end

-- A function like string.find for one pattern.
local function countedFind(pattern)
  local items = parse(pattern)
  local k = 1
  while items[k] and items[k].opens do k = k + 1 end
  local first = not items.anchored and items[k]
  local firstClass = first and (not first.times or first.times == "+") and first.class
  return function(text, _, at)
    local from, to = {}, {}
    while at <= #text + 1 do
      at = not firstClass and at or find(text, firstClass, at)
      if not at then return nil end
      local after = matchItems(text, at, items, 1, from, to)
      if after then
        for i = 1, items.captures do from[i] = to[i] and sub(text, from[i], to[i]) or from[i] end
        return at, after - 1, unpack(from)
      end
      if items.anchored then return nil end
      at = at + 1
    end
    return nil
  end
end

local function asText(value, position)
  if type(value) == "string" then return value end
  if type(value) == "number" then return tostring(value) end
  error(("bad argument #%d (string expected, got %s)"):format(position, type(value)))
end

-- Returns the subject, the pattern, where to start, and what to search with. Each repetition can multiply the work by
-- the subject's length.
local function prepare(text, pattern, init, plain)
  text, pattern = asText(text, 1), asText(pattern, 2)
  local at = math.tointeger(init or 1) or error("bad argument #3 (an integer expected)")
  at = math.max(1, at < 0 and #text + at + 1 or at)
  if #text * #pattern > MOST_COMPARISONS then limits.tooLong() end
  if plain then return text, pattern, at, find end
  local _, repetitions = gsub(pattern, "[*+?-]", "")
  local _, scans = gsub(pattern, "%%[b%d]", "")
  local worst = (#text + 2) ^ (repetitions + scans + (byte(pattern) == byte("^") and 0 or 1)) * (#pattern + 1)
  return text, pattern, at, worst <= limits.cheap and find or countedFind(pattern)
end

-- What a match gives: its captures, or else the whole of it.
local function captures(text, first, last, ...)
  if not first then return nil end
  if ... then return ... end
  return sub(text, first, last)
end

-- An iterator over each match as {first, last, captures...}. An empty one just where the last ended does not count.
local function matches(text, pattern, at, search)
  local ended
  return function()
    local found = { search(text, pattern, at) }
    if found[1] and found[2] == ended then found = { search(text, pattern, at + 1) } end
    if not found[1] then return nil end
    ended, at = found[2], found[2] + 1
    return found
  end
end

-- Adds to `pieces` a replacement string with its %0 to %9 and %% filled in.
local function expand(pieces, replacement, text, found)
  local at = 1
  for escape in function() return (find(replacement, "%", at, true)) end do
    local code = rawSub(replacement, escape + 1, escape + 1)
    local whole = code == "0" or (code == "1" and not found[3])
    pieces[#pieces + 1] = sub(replacement, at, escape - 1)
    pieces[#pieces + 1] = code == "%" and "%" or whole and sub(text, found[1], found[2])
      or found[2 + (tonumber(code) or -2)] or error("invalid use of '%' in replacement string")
    at = escape + 2
  end
  pieces[#pieces + 1] = sub(replacement, at)
end

local patterns = {}

function patterns.find(text, pattern, init, plain)
  plain = plain or not find(asText(pattern, 2), "[%^$*+?.(%[%%-]")
  local text, pattern, at, search = prepare(text, pattern, init, plain)
  return search(text, pattern, at, plain)
end

function patterns.match(text, pattern, init)
  local text, pattern, at, search = prepare(text, pattern, init)
  return captures(text, search(text, pattern, at))
end

function patterns.gmatch(text, pattern, init)
  pattern = asText(pattern, 2)
  local text, pattern, at, search = prepare(text, byte(pattern) == byte("^") and "%" .. pattern or pattern, init)
  local nextMatch = matches(text, pattern, at, search)
  return function()
    local found = nextMatch()
    if found then return captures(text, unpack(found)) end
  end
end

function patterns.gsub(text, pattern, replacement, most)
  local text, pattern, _, search = prepare(text, pattern)
  local kind = type(replacement)
  if kind ~= "table" and kind ~= "function" then
    replacement = asText(replacement, 3)
    if search == find and (#text + 1) * #replacement <= SMALL_RESULT then return gsub(text, pattern, replacement, most) end
  end
  most = math.min(most or math.huge, byte(pattern) == byte("^") and 1 or math.huge)
  local pieces, at, count = {}, 1, 0
  for found in matches(text, pattern, 1, search) do
    if count >= most then break end
    pieces[#pieces + 1] = sub(text, at, found[1] - 1)
    if kind == "table" then
      pieces[#pieces + 1] = replacement[captures(text, unpack(found))] or sub(text, found[1], found[2])
    elseif kind == "function" then
      pieces[#pieces + 1] = replacement(captures(text, unpack(found))) or sub(text, found[1], found[2])
    else
      expand(pieces, replacement, text, found)
    end
    at, count = found[2] + 1, count + 1
  end
  pieces[#pieces + 1] = sub(text, at)
  return concat(pieces), count
end

return patterns
