tiled_sources = files(
  'arena.c',
  'decode.c',
  'document.c',
  'json.c',
  'map.c',
  'map_solids.c',
  'node.c',
  'outline.c',
  'property.c',
  'read_cells.c',
  'read_layer.c',
  'read_map.c',
  'read_object.c',
  'read_tileset.c',
  'xml.c',
)
engine_sources += tiled_sources
