<?xml version="1.0" encoding="UTF-8"?>
<!-- Tables of one row. Rolling one gathers the names in force into a row, which a list can hold. -->
<tables>
  <table id="new-note">
    <row><hex>{{spot}}</hex><text>{{say}}</text></row>
  </table>
  <table id="new-label">
    <row><area>{{patch}}</area><name>{{called}}</name><terrain>{{h: terrain}}</terrain></row>
  </table>
  <table id="new-place">
    <row>
      <hex>{{h: id}}</hex><name>{{called}}</name><symbol>{{drawn}}</symbol><kind>{{part}}</kind>
      <hint>{{noticed}}</hint>
    </row>
  </table>
  <table id="new-rumour">
    <row><hex>{{h: id}}</hex><text>{{say}}</text><truth>{{verdict}}</truth><where_to>{{way}}</where_to></row>
  </table>
  <table id="points">
    <row on="north">N</row><row on="north-east">NE</row><row on="south-east">SE</row>
    <row on="south">S</row><row on="south-west">SW</row><row on="north-west">NW</row>
  </table>
</tables>
