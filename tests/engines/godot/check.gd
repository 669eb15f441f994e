# Runs the manual's script as job.json asks. Writes shots.png and results.json.
extends SceneTree

const Monster = preload("res://monster.gd")

var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
var viewport := SubViewport.new()

func _initialize() -> void:
    var stage: Dictionary = job.stage
    var rows := ceili(job.shots.size() / stage.columns)
    viewport.size = Vector2i(stage.columns * stage.tile, rows * stage.tile)
    viewport.transparent_bg = true
    viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
    root.add_child(viewport)
    # The tree has no step to give a sprite until it has run.
    await process_frame
    await process_frame
    var results := []
    for index in job.shots.size():
        var tile := Vector2(index % int(stage.columns), floori(index / stage.columns))
        results.append(shoot(job.shots[index], tile * stage.tile + Vector2(stage.x, stage.y)))
    await RenderingServer.frame_post_draw
    viewport.get_texture().get_image().save_png("res://shots.png")
    FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
    quit()

# Winds the script's clock in equal steps, or with `built_in`, the one behind Godot's play().
func wind(monster: Monster, seconds: float, steps: int, built_in: bool) -> void:
    monster.speed_scale = seconds / steps / monster.get_process_delta_time()
    if built_in:
        monster.play()
    for step in steps:
        monster.notification(
                Node.NOTIFICATION_INTERNAL_PROCESS if built_in else Node.NOTIFICATION_PROCESS)
    monster.process_mode = Node.PROCESS_MODE_DISABLED

func shoot(shot: Dictionary, at: Vector2) -> Dictionary:
    var monster := Monster.new()
    monster.position = at
    monster.light_mask = 0
    viewport.add_child(monster)
    if shot.has("after"):
        monster.start(shot.after)
        monster._process(0.15)
    var events := []
    monster.clip_event.connect(events.append)
    monster.animation_finished.connect(events.append.bind("finished"))
    monster.start(shot.name)
    wind(monster, shot.seconds, shot.steps, shot.get("built_in", false))
    var results := {"events": events, "speed": monster.details().get("speed"),
            "camera": monster.sprite_frames.get_meta("camera", {})}
    if monster.details().has("frames"):
        var mouth = monster.point("mouth")
        var body: Rect2 = monster.box("body")
        results.mouth = {"x": mouth.x, "y": mouth.y} if mouth != null else null
        results.body = {"x": body.position.x, "y": body.position.y,
                "w": body.size.x, "h": body.size.y}
    if shot.has("pass"):
        show_pass(monster, shot["pass"])
    if shot.has("light"):
        add_light(monster, shot.light)
    return results

func show_pass(monster: Monster, pass_name: String) -> void:
    var frames := monster.sprite_frames
    var sprite := Sprite2D.new()
    sprite.texture = frames.get_frame_texture(monster.animation, monster.frame).duplicate()
    sprite.texture.atlas = frames.get_meta(pass_name)[monster.details().page]
    sprite.centered = false
    sprite.light_mask = 0
    sprite.position = monster.position + monster.offset
    viewport.add_child(sprite)
    monster.hide()

# A light for this monster alone, far to its left (-1) or right (1).
func add_light(monster: Monster, side: int) -> void:
    var white := Image.create_empty(8, 8, false, Image.FORMAT_RGBA8)
    white.fill(Color.WHITE)
    var light := PointLight2D.new()
    light.texture = ImageTexture.create_from_image(white)
    light.texture_scale = 200
    light.position = monster.position + Vector2(500 * side, 0)
    monster.light_mask = 2 if side < 0 else 4
    light.range_item_cull_mask = monster.light_mask
    viewport.add_child(light)
