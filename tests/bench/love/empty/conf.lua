-- As it comes, but with a window of the size of Warren's.
function love.conf(settings)
    settings.window.width, settings.window.height = 1280, 720
end
