<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="64" tileheight="52" tilecount="8" columns="0" objectalignment="bottom">
 <tile id="0">
  <image source="tree.png" width="40" height="48" />
  <objectgroup draworder="index">
   <object id="1" width="10" height="6" x="15" y="40" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image source="house.png" width="64" height="52" />
  <objectgroup draworder="index">
   <object id="1" width="56" height="26" x="4" y="24" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image source="hearth.png" width="28" height="20" />
  <objectgroup draworder="index">
   <object id="1" width="24" height="15" x="2" y="3" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image source="bush.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" width="12" height="6" x="2" y="8" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="boulder.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" width="12" height="6" x="2" y="8" />
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="fence.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" width="16" height="4" x="0" y="10" />
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="crystal.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" width="12" height="5" x="2" y="9" />
  </objectgroup>
 </tile>
 <tile id="7">
  <image source="cave-mouth.png" width="48" height="30" />
  <objectgroup draworder="index">
   <object id="1" width="48" height="26" x="0" y="2" />
  </objectgroup>
 </tile>
</tileset>