-- LÖVE's side of ../../drawing.c. Usage: love FOLDER tiles-opengl|tiles-window|sprites|particles
local ffi = require "ffi"
local graphics, floor = love.graphics, math.floor

local WIDTH, HEIGHT, TILE, KINDS, LAYERS, SPRITES, FRAMES = 1280, 720, 16, 16, 3, 10000, 16
local SCROLL_X, SCROLL_Y, SCROLL_FRAMES = 4, 3, 700
local MAP_SIDE = 256 -- the camera never leaves this corner of the map

local state = 1
local function lehmer(bound)
    state = state * 48271 % 2147483647
    return state % bound
end

local function atlas_pixel(x, y)
    local across, down, row = 2 * (x % TILE) - 15, 2 * (y % TILE) - 15, floor(y / TILE)
    local inside = math.max(255 - across * across - down * down, 0)
    local alpha = row == LAYERS and inside or (row == 0 or inside > 0) and 255 or 0
    return x / 255, y * 4 / 255, x * y % 256 / 255, alpha / 255
end

local function load_atlas()
    local pixels = love.image.newImageData(KINDS * TILE, (LAYERS + 1) * TILE)
    pixels:mapPixel(atlas_pixel)
    local atlas, quads = graphics.newImage(pixels), {}
    atlas:setFilter("nearest")
    for i = 0, KINDS * (LAYERS + 1) - 1 do
        quads[i] = graphics.newQuad(i % KINDS * TILE, floor(i / KINDS) * TILE, TILE, TILE, atlas)
    end
    return atlas, quads
end

-- The batch holds the tiles in view, and is filled again only when the camera crosses a tile.
local function tiles(atlas, quads)
    local map = {}
    for layer, percent_full in ipairs { 100, 20, 10 } do
        map[layer] = {}
        for y = 0, MAP_SIDE - 1 do
            state = (layer + y * LAYERS) * 7919
            for x = 0, MAP_SIDE - 1 do
                map[layer][y * MAP_SIDE + x] =
                    lehmer(100) < percent_full and quads[(layer - 1) * KINDS + lehmer(KINDS)]
            end
        end
    end

    local batch, left, top = graphics.newSpriteBatch(atlas, 8192, "dynamic"), -1, -1
    return function(frame)
        local travelled = SCROLL_FRAMES - math.abs(frame % (2 * SCROLL_FRAMES) - SCROLL_FRAMES)
        local camera_x, camera_y = travelled * SCROLL_X, travelled * SCROLL_Y
        if floor(camera_x / TILE) ~= left or floor(camera_y / TILE) ~= top then
            left, top = floor(camera_x / TILE), floor(camera_y / TILE)
            batch:clear()
            for _, cells in ipairs(map) do
                for y = top, top + HEIGHT / TILE do
                    for x = left, left + WIDTH / TILE do
                        local quad = cells[y * MAP_SIDE + x]
                        if quad then batch:add(quad, x * TILE, y * TILE) end
                    end
                end
            end
        end
        graphics.draw(batch, -camera_x, -camera_y)
    end
end

local function sprites(atlas, quads)
    local starts, batch = {}, graphics.newSpriteBatch(atlas, SPRITES, "stream")
    for i = 0, SPRITES - 1 do
        starts[i] = { x = lehmer(WIDTH), y = lehmer(HEIGHT), w = 1 + lehmer(3), h = 1 + lehmer(3) }
    end
    return function(frame)
        graphics.clear(0, 0, 0, 1)
        batch:clear()
        for i = 0, SPRITES - 1 do
            local start = starts[i]
            batch:add(quads[LAYERS * KINDS + i % KINDS], (start.x + start.w * frame) % (WIDTH - TILE),
                (start.y + start.h * frame) % (HEIGHT - TILE))
        end
        graphics.draw(batch)
    end
end

-- Warren's emitter, in seconds.
local function particles(atlas)
    local LIFE = 50
    local system = graphics.newParticleSystem(atlas, 2 * SPRITES)
    system:setQuads(graphics.newQuad(6, LAYERS * TILE + 6, 4, 4, atlas))
    system:setPosition(WIDTH / 2, HEIGHT / 2)
    system:setEmissionArea("ellipse", 100, 100)
    system:setParticleLifetime((LIFE + 0.5) / 60)
    system:setSpeed(8 * 60)
    system:setSpread(2 * math.pi)
    system:setLinearAcceleration(0, 0.05 * 60 * 60)
    system:setLinearDamping(0.01 * 60)
    system:setColors(1, 1, 1, 1, 1, 0.25, 0, 0)
    local function step()
        system:emit(SPRITES / LIFE)
        system:update(1 / 60)
    end
    for _ = 1, LIFE do step() end
    return function()
        step()
        graphics.clear(0, 0, 0, 1)
        graphics.draw(system)
    end, system
end

local function measure(work)
    ffi.cdef "void *SDL_GL_GetProcAddress(const char *name);"
    local gl_finish = ffi.cast("void (*)(void)", ffi.C.SDL_GL_GetProcAddress("glFinish"))
    local draw, system = (({ sprites = sprites, particles = particles })[work] or tiles)(load_atlas())
    local canvas, in_window, frame = graphics.newCanvas(WIDTH, HEIGHT), work == "tiles-window", 0
    if not in_window then graphics.setCanvas(canvas) end

    for _ in io.lines() do
        local start = love.timer.getTime()
        for _ = 1, FRAMES do
            frame = frame + 1
            if in_window then graphics.clear(0, 0, 0, 1) end
            draw(frame)
            graphics.flushBatch()
            gl_finish()
        end
        print(('{"ms": %g}'):format((love.timer.getTime() - start) * 1000 / FRAMES))
        io.flush()
    end

    canvas:renderTo(function() draw(frame) end)
    graphics.setCanvas()
    io.write(system and system:getCount() .. " particles" or canvas:newImageData():getString())
end

function love.run()
    measure(arg[2])
    return function() return 0 end
end

-- The usual handler would wait for someone to read the window.
function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end
