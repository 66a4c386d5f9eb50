<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="room-kit" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="room-kit.png" width="64" height="64"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="door"/>
 <tile id="3" type="rock"/>
 <tile id="4" type="block"/>
 <tile id="5" type="pit"/>
 <tile id="6" type="spikes"/>
 <tile id="7" type="pickup"/>
 <tile id="8" type="enemy"/>
 <tile id="9" type="walker"/>
 <tile id="10" type="flyer"/>
 <tile id="11" type="shooter"/>
 <tile id="12" type="boss"/>
 <tile id="13" type="item"/>
 <tile id="14" type="ware"/>
 <tile id="15" type="chest"/>
</tileset>
