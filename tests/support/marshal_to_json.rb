# Prints an RPG Maker data file as Ruby loads it, in JSON. An object has its fields without their
# "@", and its "class"; a Table is its values; a string without an encoding is {"bytes": text}.
require 'json'

class Opaque
  attr_accessor :bytes

  def self._load(bytes) = new.tap { _1.bytes = bytes }
end
Table, Color, Tone = Array.new(3) { Class.new(Opaque) }

def load_declaring_classes(bytes)
  Marshal.load(bytes)
rescue ArgumentError => e
  name = e.message[%r{undefined class/module (RPG::\S*)}, 1] or raise
  name.split('::').inject(Object) do |outer, part|
    outer.const_defined?(part, false) ? outer.const_get(part) : outer.const_set(part, Class.new)
  end
  retry
end

def table_values(bytes)
  _, width, height, depth, count, *values = bytes.unpack('l<5s<*')
  [width * height * depth, values.size].all?(count) ? values : raise('The table is damaged')
end

def plain(value)
  case value
  when nil, true, false, Numeric then value
  when String
    text = value.dup.force_encoding('UTF-8').scrub
    value.encoding == Encoding::BINARY ? { bytes: text } : text
  when Array then value.map { plain(_1) }
  when Hash then value.transform_values { plain(_1) }
  when Table then table_values(value.bytes)
  when Opaque then { class: value.class.name, hex: value.bytes.unpack1('H*') }
  else
    fields = value.instance_variables.to_h { [_1[1..], plain(value.instance_variable_get(_1))] }
    fields.merge(class: value.class.name)
  end
end

puts JSON.generate(plain(load_declaring_classes(File.binread(ARGV[0]))))
