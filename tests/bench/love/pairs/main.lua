-- LÖVE's side of ../../pairs.c, with a sensor on each body. Usage: love FOLDER BODIES
local physics, STEPS = love.physics, 10

local state = 1
local function lehmer(bound)
    state = state * 48271 % 2147483647
    return state % bound
end

function love.run()
    physics.setMeter(1)
    local count, overlaps, bodies = tonumber(arg[2]), 0, {}
    local side = math.floor(128 * math.sqrt(count))
    local world, circle = physics.newWorld(0, 0, false), physics.newCircleShape(129 / 256)
    world:setCallbacks(function() overlaps = overlaps + 1 end, function() overlaps = overlaps - 1 end)
    for i = 1, count do
        bodies[i] = physics.newBody(world, lehmer(side) / 64, lehmer(side) / 64, "dynamic")
        physics.newFixture(bodies[i], circle):setSensor(true)
        bodies[i]:setLinearVelocity((lehmer(9) - 4) / 64, (lehmer(9) - 4) / 64)
    end

    for _ in io.lines() do
        local start = love.timer.getTime()
        for _ = 1, STEPS do world:update(1, 1, 1) end -- sensors leave the solver nothing to iterate
        print(('{"ms": %g}'):format((love.timer.getTime() - start) * 1000 / STEPS))
        io.flush()
        for _, body in ipairs(bodies) do
            local x, y = body:getLinearVelocity()
            body:setLinearVelocity(-x, -y)
        end
    end

    world:update(0) -- a step looks for overlaps before it moves the bodies
    io.write(overlaps)
    return function() return 0 end
end
