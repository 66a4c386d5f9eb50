function love.conf(settings)
    settings.modules.audio, settings.modules.graphics, settings.modules.window = false, false, false
end
