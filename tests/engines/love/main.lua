-- Runs the manual's player as job.lua asks. Writes shots.png and results.json.
local Monster = require("monster")
local job = require("job")

local function json(value)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local items = {}
  if value[1] or not next(value) then
    for index, item in ipairs(value) do items[index] = json(item) end
    return "[" .. table.concat(items, ",") .. "]"
  end
  for key, item in pairs(value) do items[#items + 1] = json(key) .. ":" .. json(item) end
  return "{" .. table.concat(items, ",") .. "}"
end

local function write(name, content)
  local file = assert(io.open(name, "wb"))
  file:write(content)
  file:close()
end

local function draw_shots(stage)
  local rows = math.ceil(#job.shots / stage.columns)
  local canvas = love.graphics.newCanvas(stage.columns * stage.tile, rows * stage.tile)
  local frames = {}
  love.graphics.setBlendMode("replace", "premultiplied")
  canvas:renderTo(function()
    for index, shot in ipairs(job.shots) do
      local monster = Monster.new(shot.id, shot.facing)
      monster:update(shot.seconds)
      local column, row = (index - 1) % stage.columns, math.floor((index - 1) / stage.columns)
      monster:draw(column * stage.tile + stage.x, row * stage.tile + stage.y, shot.pass)
      local frame = monster:frame()
      frames[index] = {points = frame.points, boxes = frame.boxes, speed = monster.asset.speed}
    end
  end)
  write("shots.png", canvas:newImageData():encode("png"):getString())
  return frames
end

local function events_of(run)
  local monster, events = Monster.new(run.id, "s"), {}
  for _ = 1, run.steps do
    monster:update(run.seconds / run.steps, function(name) events[#events + 1] = name end)
  end
  return events
end

function love.load()
  local results = {frames = draw_shots(job.stage), events = {}}
  for index, run in ipairs(job.runs) do results.events[index] = events_of(run) end
  results.camera = require("atlas.monsters").camera
  write("results.json", json(results))
  love.event.quit()
end
