# Loads map.tscn in Godot 3, lets loose the bodies of trials.json, and writes to report.json where
# they end, and what the nodes that it asks for have become.
extends "res://inspect.gd"

const FRAMES = 150
var trials
var bodies = []

func _initialize():
	._initialize()
	var file = File.new()
	file.open("res://trials.json", File.READ)
	trials = parse_json(file.get_as_text())
	var camera = Camera2D.new()
	camera.position = Vector2(300, 60)
	camera.current = true
	root.add_child(camera)
	for trial in trials.bodies:
		add_body(trial)

# A box of 4x4 pixels whose position is the middle of its bottom edge. Bodies ignore each other.
func add_body(trial):
	var body = RigidBody2D.new() if trial.has("slides") else KinematicBody2D.new()
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.extents = Vector2(2, 2)
	shape.position = Vector2(0, -2)
	body.add_child(shape)
	body.collision_layer = 0
	body.collision_mask = int(trial.get("mask", 1))
	body.position = Vector2(trial.x, trial.y)
	if body is RigidBody2D:
		body.mode = RigidBody2D.MODE_CHARACTER
		body.linear_damp = 0
		body.physics_material_override = PhysicsMaterial.new()
		body.physics_material_override.friction = 0
		body.linear_velocity = Vector2(trial.run * 60.0 / FRAMES, 0)
	root.add_child(body)
	bodies.append({"node": body, "trial": trial, "fall": -trial.get("jump", 0), "last": Vector2(), "moved": 0})

func _iteration(delta):
	physics_frames += 1
	if scene == null or physics_frames < 3:
		return
	for body in bodies:
		if body.node is KinematicBody2D:
			var speed = Vector2(body.trial.get("run", 0) / delta / FRAMES, body.fall + 600 * delta)
			body.fall = body.node.move_and_slide(speed, Vector2.UP, true, 4, deg2rad(60)).y
		body.moved = body.node.position.distance_to(body.last)
		body.last = body.node.position
	if physics_frames == FRAMES + 2:
		finish()

func finish():
	var found = {"bodies": [], "answers": []}
	for body in bodies:
		found.bodies.append({"x": body.last.x, "y": body.last.y, "moved": body.moved})
	for question in trials.questions:
		var expression = Expression.new()
		expression.parse(question)
		found.answers.append(str(expression.execute([], scene)))
	var file = File.new()
	file.open("res://report.json", File.WRITE)
	file.store_string(to_json(found))
	file.close()
	quit()
