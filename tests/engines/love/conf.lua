function love.conf(settings)
  settings.modules.audio = false
  settings.modules.joystick = false
end

-- LÖVE would show the error in its window, and wait.
function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end
