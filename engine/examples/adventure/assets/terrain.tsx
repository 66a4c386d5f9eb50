<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <image source="terrain.png" width="128" height="112" />
 <tile id="17" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 8,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 8,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8 8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="31" duration="300" />
   <frame tileid="53" duration="300" />
   <frame tileid="54" duration="300" />
   <frame tileid="55" duration="300" />
  </animation>
 </tile>
 <tile id="33" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 8,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 8,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8 8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="rock">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
</tileset>