-- Squad: select characters with the mouse, see who is selected, cycle the screen, and centre the camera.

local GREEN, PALE_GREEN = 0xe07cf08a, 0x307cf08a
local SLACK = 14 -- how many points from a character a click may land

local from, to -- the corners of the box being dragged

local function where(test)
  local found = {}
  for _, session in ipairs(cairn.sessions()) do
    if test(session) then found[#found + 1] = session end
  end
  return found
end

local function selectedInSight(session)
  return session.selected and session.x ~= nil
end

local function bounds(a, b)
  return math.min(a.x, b.x), math.min(a.y, b.y), math.max(a.x, b.x), math.max(a.y, b.y)
end

local function chest(session)
  return session.x and cairn.project(session.x, session.y, 0.8)
end

-- The account under the pointer, or else the nearest to it: from afar a character is only a few pixels.
local function accountAt(click)
  local nearest, least = nil, SLACK
  for _, session in ipairs(cairn.sessions()) do
    local at = chest(session)
    local distance = at and math.sqrt((at.x - click.x) ^ 2 + (at.y - click.y) ^ 2)
    if distance and distance < least then nearest, least = session.account, distance end
  end
  return click.account or nearest
end

local function select(test)
  local accounts = {}
  for i, session in ipairs(where(test)) do accounts[i] = session.account end
  cairn.select(accounts)
end

local function selectOne(click)
  local account = accountAt(click)
  select(function(session)
    if click.shift then return session.selected ~= (session.account == account) end
    if account then return session.account == account end
    return session.onScreen
  end)
end

local function selectWithin(shift, left, top, right, bottom)
  select(function(session)
    local at = chest(session)
    return (shift and session.selected) or (at and at.x >= left and at.x <= right and at.y >= top and at.y <= bottom)
  end)
end

cairn.gesture("Alt+click", "Select that character")
cairn.gesture("Alt+Shift+click", "Add or remove that character")
cairn.gesture("Alt+drag", "Select everyone in a box")
cairn.gesture("Alt+right click", "Put that character on screen")

cairn.on("press", function(click)
  if not click.alt or #cairn.sessions() < 2 then return false end
  if click.button == "left" then
    from, to = click, click
    return true
  end
  local account = click.button == "right" and accountAt(click)
  if account then
    cairn.take(account)
    return true
  end
end)

cairn.on("drag", function(click)
  to = click
end)

cairn.on("release", function(click)
  if not from then return end
  local left, top, right, bottom = bounds(from, click)
  from = nil
  if right - left < SLACK and bottom - top < SLACK then
    selectOne(click)
  else
    selectWithin(click.shift, left, top, right, bottom)
  end
end)

cairn.on("draw", function()
  local sessions = cairn.sessions()
  for _, session in ipairs(sessions) do
    if #sessions > 1 and selectedInSight(session) then cairn.ring(session.x, session.y, 0.8, GREEN) end
  end
  if from then
    local left, top, right, bottom = bounds(from, to)
    cairn.box(left, top, right - left, bottom - top, PALE_GREEN)
  end
end)

local function cycle(step)
  local playing = where(function(session) return session.state == "playing" end)
  local current = 0
  for i, session in ipairs(playing) do
    if session.onScreen then current = i end
  end
  if #playing > 0 then cairn.take(playing[(current + step - 1) % #playing + 1].account) end
end

cairn.hotkey("Next character", function() cycle(1) end, "Tab")
cairn.hotkey("Previous character", function() cycle(-1) end, "Shift+Tab")

cairn.hotkey("Centre on the selection", function()
  local named, x, y = where(selectedInSight), 0, 0
  for _, session in ipairs(named) do
    x, y = x + session.x / #named, y + session.y / #named
  end
  if #named > 0 then cairn.look(x, y) end
end, "Space")
