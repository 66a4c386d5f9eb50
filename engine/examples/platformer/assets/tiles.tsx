<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="tiles.png" width="128" height="64" />
 <tile id="3" type="one-way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,4 0,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="solid" />
 <tile id="6" type="solid" />
 <tile id="7" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="solid" />
 <tile id="9" type="solid" />
 <tile id="10" type="solid" />
 <tile id="11" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="solid" />
 <tile id="13" type="solid" />
 <tile id="14" type="solid" />
 <tile id="15" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="solid" />
 <tile id="17" type="solid" />
 <tile id="19" type="solid" />
 <tile id="20" type="solid" />
 <tile id="21" type="solid" />
 <tile id="22" type="solid" />
 <tile id="23" type="solid" />
 <tile id="24" type="solid" />
 <tile id="25" type="solid" />
</tileset>