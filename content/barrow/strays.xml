<?xml version="1.0" encoding="UTF-8"?>
<!-- One to a level. Each also knows where one of the level's keys is. -->
<table id="strays">
  <row><name>Pim</name><text>a goose-girl of eleven, is looking for her goose and is afraid of nothing. She will not leave without it. It is in room {{far}}, unharmed and furious.</text></row>
  <row><name>Brother Aldous</name><text>the exorcist whom the village hired first, is hiding under his cloak. He has two flasks of holy water (d8 to the dead), and will swap them for a story in which he was brave.</text></row>
  <row><name>Sir Hamon</name><text>a knight errant, has rusted solid in mid-stride and lives on drips. A flask of oil frees him. He fights one battle for the party (3 HD, 12 hp, armour as plate, d8 sword), then seizes up again.</text></row>
  <row><name>Mab Tolliver</name><text>a pedlar, has set out her tray as if this were market day. She sells chalk, candles and pies at honest prices. She died in the last century and would be mortified to hear it.</text></row>
  <row><name>Dickon</name><text>who held the lantern for {{robber}}, has lived on moss since he was told to wait here. He saw the sleeper’s eyes open as the third gift was lifted. He would like his sixpence.</text></row>
  <row><name>The Mole-Catcher</name><text>who has no other name, followed a mole down here and has not given up. He can tell by stamping whether a room has a secret door, and charges one drink a room.</text></row>
  <row><name>Lettice Gray</name><text>the miller’s wife, is sleepwalking towards the tomb in her nightgown. Nothing here harms her, or anyone holding her hand, until she wakes. The miller offers 100 gp.</text></row>
  <row><name>Corvin</name><text>a raven, says that he was a burglar until he tried on a ring. He scouts one room ahead for anything shiny, and exaggerates numbers by half.</text></row>
  <row><name>Ensign Parr</name><text>the last of a party much like this one, is writing letters to their families. She joins for a full share (1 HD, 5 hp, armour as chain, d6 sword), and flatly refuses to enter room {{far}}.</text></row>
  <row><name>Old Gurney</name><text>the ghost of a mason, is going round with a list of small defects. He cannot rest until someone signs for the work. Whoever does is the barrow’s owner in law, and feels it whenever a door here is forced.</text></row>
  <row><name>Ysanne</name><text>a ballad-maker, has forty verses and no ending. She trails after the party, humming at bad moments, and pays 20 gp for each clue read out to her. What she sings, the valley will believe.</text></row>
  <row><name>Noll</name><text>a thin man with two hats, spies for the {{gang}} and the {{foes}} alike and has lost track. For 10 gp he carries any tale to either camp, where it is believed.</text></row>
</table>
