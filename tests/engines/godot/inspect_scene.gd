# Loads map.tscn in Godot 3, and writes what the engine makes of it to report.json.
extends SceneTree

var textures = []
var scene
var report = {"layers": [], "objects": []}
var physics_frames = 0

func _initialize():
	import_images("res://")
	var packed = load("res://map.tscn")
	if packed == null:
		quit(1)
		return
	scene = packed.instance()
	root.add_child(scene)

# Bodies reach the physics space only after a step.
func _iteration(_delta):
	physics_frames += 1
	if scene != null and physics_frames == 3:
		inspect(scene)
		var file = File.new()
		file.open("res://report.json", File.WRITE)
		file.store_string(to_json(report))
		file.close()
		quit()

# Stands in for the editor, without which Godot loads no PNG.
func import_images(path):
	var folder = Directory.new()
	folder.open(path)
	folder.list_dir_begin(true)
	var name = folder.get_next()
	while name != "":
		if folder.current_is_dir():
			import_images(path + name + "/")
		elif name.ends_with(".png"):
			var image = Image.new()
			image.load(ProjectSettings.globalize_path(path + name))
			var texture = ImageTexture.new()
			texture.create_from_image(image, 0)
			texture.take_over_path(path + name)
			textures.append(texture)
		name = folder.get_next()

func inspect(node):
	if node is TileMap:
		report.layers.append(describe_layer(node))
	elif node.has_meta("shape"):
		var object = {"type": node.get_class(), "x": node.position.x, "y": node.position.y}
		for key in node.get_meta_list():
			object[key] = node.get_meta(key)
		if node is Path2D:
			object.length = node.curve.get_baked_length()
		report.objects.append(object)
	for child in node.get_children():
		inspect(child)

func describe_layer(layer):
	var cells = []
	for at in layer.get_used_cells():
		cells.append(describe_cell(layer, at))
	layer.update_bitmask_region()
	for cell in cells:
		cell.autotiled_mask = mask_at(layer, Vector2(cell.x, cell.y))
	return {"name": layer.get_meta("name"), "cells": cells}

func mask_at(layer, at):
	var subtile = layer.get_cell_autotile_coord(at.x, at.y)
	return layer.tile_set.autotile_get_bitmask(layer.get_cellv(at), subtile)

func describe_cell(layer, at):
	var tiles = layer.tile_set
	var id = layer.get_cellv(at)
	var stride = tiles.autotile_get_size(id) + Vector2.ONE * tiles.autotile_get_spacing(id)
	var source = tiles.tile_get_region(id).position + layer.get_cell_autotile_coord(at.x, at.y) * stride
	var corner = layer.to_global(layer.map_to_world(at))
	var drawn = corner + layer.tile_set.tile_get_texture_offset(id) + draw_offset_of(layer)
	var solid = false
	for hit in root.world_2d.direct_space_state.intersect_point(corner + layer.cell_size / 2):
		solid = solid or hit.collider == layer
	return {
		"x": at.x, "y": at.y, "left": corner.x, "top": corner.y, "solid": solid,
		"drawn_x": drawn.x, "drawn_y": drawn.y,
		"source_x": source.x, "source_y": source.y, "frames": frames_of(tiles.tile_get_texture(id)),
		"flip_x": layer.is_cell_x_flipped(at.x, at.y), "flip_y": layer.is_cell_y_flipped(at.x, at.y),
		"transposed": layer.is_cell_transposed(at.x, at.y), "mask": mask_at(layer, at),
	}

# TileMap::get_cell_draw_offset, which scripts cannot call.
func draw_offset_of(layer):
	var across = layer.map_to_world(Vector2(1, 0), true)
	var down = layer.map_to_world(Vector2(0, 1), true)
	return Vector2(min(0, min(across.x, down.x)), min(0, min(across.y, down.y)))

func frames_of(texture):
	if not texture is AnimatedTexture:
		return [{"image": texture.resource_path.get_file(), "seconds": 1}]
	var frames = []
	for frame in texture.frames:
		var image = texture.get_frame_texture(frame).resource_path.get_file()
		frames.append({"image": image, "seconds": texture.get_frame_delay(frame)})
	return frames
