<?xml version="1.0" encoding="UTF-8"?>
<!-- The title and footer for each value of `part`. The players see them too. -->
<tables>
  <table id="oddment-parts">
    <row on="all"><title>Oddments</title><subtitle>A monster, a wardrobe, a plot, a poem and a song.</subtitle><after>five posts by Sean Smith</after></row>
    <row on="monster"><title>Making Monsters</title><subtitle>One bad house, and three steps to another.</subtitle><after>Sean Smith's Molding a Monster</after></row>
    <row on="armour"><title>Odd Armour</title><subtitle>No refunds. Please do not feed the stock.</subtitle><after>Sean Smith's Odd Armour, for Into the Odd</after></row>
    <row on="conspiracy"><title>Under the Skin</title><subtitle>Two nobodies, one small town, one long night.</subtitle><after>a play report by Sean Smith</after></row>
    <row on="sestina"><title>Six Last Words</title><subtitle>A Gothic sestina, with the rest left to you.</subtitle><after>Sean Smith's Harbour End</after></row>
    <row on="ballad"><title>A Ballad of the Deep</title><subtitle>A quest in three scenes, to be sung.</subtitle><after>an album review by Sean Smith</after></row>
  </table>
</tables>
