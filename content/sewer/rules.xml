<?xml version="1.0" encoding="UTF-8"?>
<!-- Lists that are printed in order, and the faces of the hazards' die. -->
<tables>
  <table id="sewer-faces">
    <row><text>1</text></row>
    <row><text>2</text></row>
    <row><text>3</text></row>
    <row><text>4</text></row>
    <row><text>5</text></row>
    <row><text>6</text></row>
  </table>

  <table id="sewer-levels">
    <row><name>Ankles</name></row>
    <row><name>Shins</name></row>
    <row><name>Knees</name></row>
    <row><name>Thighs</name></row>
    <row><name>Waist</name></row>
    <row><name>Chest</name></row>
    <row><name>Neck</name></row>
    <row><name>Afloat</name></row>
    <row><name>Last air</name></row>
    <row><name>Flood</name></row>
  </table>

  <table id="sewer-skills">
    <row><name>Acrobatics</name><text>The only way on is a ledge one boot wide, and furred with weed.</text></row>
    <row><name>Arcana</name><text>The spells that pump this place all lean one way. Read which.</text></row>
    <row><name>Athletics</name><text>A roof has come down. Someone must shift the keystone.</text></row>
    <row><name>Nature</name><text>Silt, weed and blind shrimp tell you where the water goes.</text></row>
    <row><name>Occultism</name><text>The builders planned by a number that they never wrote down.</text></row>
    <row><name>Religion</name><text>The gods on these walls all turn their backs to something.</text></row>
    <row><name>Society</name><text>There are signposts, in a language dead for an age.</text></row>
    <row><name>Stealth</name><text>Something is wading the next tunnel. Get everyone past it.</text></row>
    <row><name>Survival</name><text>Everyone is cold, and every echo lies. Keep them moving.</text></row>
    <row><name>Thievery</name><text>A grating is locked, or a rat-trap the size of a door is still set.</text></row>
    <row><name>{{lore}}</name><text>You have read about this very place. What did it say?</text></row>
  </table>
</tables>
