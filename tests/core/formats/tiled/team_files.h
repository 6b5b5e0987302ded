#pragma once

#include <QByteArray>

namespace tilewright {

// Maps in the layout of Tiled 1.11, with a few touches by hand.

inline const QByteArray teamTmx = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- <data encoding="csv">1</data> -->
<map version="1.10" tiledversion="1.11.0" orientation="orthogonal" renderorder="right-down" width="3" height="2" tilewidth="8" tileheight="8" infinite="0" backgroundcolor="#FF8800" nextlayerid="5" nextobjectid="9">
 <properties>
  <property name="note">two
lines &amp; 地图</property>
  <property name="speed" type="float" value="1e-05"/>
 </properties>
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="20" columns="4">
  <image source="./tiles.png" width="32" height="40"/>
  <tile id="7" type="Late"/>
  <tile id="2" probability="0.5"/>
 </tileset>
 <tileset firstgid="101" source="shared.tsx"/>
 <layer id="1" name="Low" width="3" height="2">
  <data encoding="csv">
1,2,3,
4,5,101
</data>
 </layer>
 <group id="4" name="G">
  <objectgroup id="3" name="Things">
   <!-- The way in. -->
   <object id="1" name="Gate" type="fence" x="0.333333" y="0" width="16" height="16"/>
   <object id="2" template="door.tx" name="Door" x="3" y="4"/>
   <object id="8" gid="102" x="8" y="8"/>
  </objectgroup>
 </group>
</map>
)";

inline const QByteArray teamTmj = R"({ "compressionlevel":-1,
 "height":2,
 "infinite":false,
 "layers":[
        {
         "data":[1, 2, 3,
            4, 5, 101],
         "height":2,
         "id":1,
         "name":"Low \u5730\/",
         "opacity":1,
         "type":"tilelayer",
         "visible":true,
         "width":3,
         "x":0,
         "y":0
        }, 
        {
         "draworder":"topdown",
         "id":3,
         "name":"Things",
         "objects":[
                {
                 "height":16,
                 "id":1,
                 "name":"Gate",
                 "properties":[
                        {
                         "name":"size",
                         "type":"class",
                         "value":
                            {
                             "rows":2
                            }
                        }],
                 "rotation":0,
                 "type":"fence",
                 "visible":true,
                 "width":16,
                 "x":0.333333333333333,
                 "y":0
                }, 
                {
                 "id":2,
                 "template":"door.tx",
                 "x":3,
                 "y":4
                }],
         "opacity":1,
         "type":"objectgroup",
         "visible":true,
         "x":0,
         "y":0
        }],
 "nextlayerid":5,
 "nextobjectid":9,
 "orientation":"orthogonal",
 "renderorder":"right-down",
 "tiledversion":"1.11.0",
 "tileheight":8,
 "tilesets":[
        {
         "firstgid":1,
         "source":"other.tsx"
        }, 
        {
         "firstgid":101,
         "source":"shared.tsx"
        }],
 "tilewidth":8,
 "type":"map",
 "version":"1.10",
 "width":3
})";

} // namespace tilewright
