<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Outside" tilewidth="32" tileheight="32" tilecount="12" columns="3">
 <tileoffset x="1" y="2"/>
 <image source="sheet.png" width="96" height="128"/>
 <tile id="5" type="Torch" probability="0.5">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="5" duration="100"/>
   <frame tileid="6" duration="200"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Grass" type="corner" tile="-1">
   <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="3" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
