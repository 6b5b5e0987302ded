<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="Lamp" color="#aa5500">
  <property name="reach" type="float" default="2.5"/>
  <property name="lit" type="bool" default="true"/>
 </objecttype>
</objecttypes>
