<tables licence="CC0-1.0">
  <table id="finds" die="d6" repeats="next-unmet">
    <row on="1" repeat="yes"><name>Eels</name><text>{{let n = d8}}{{plural n eel}} in a creel.</text></row>
    <row on="2-4"><name>Bell</name><text>Its clapper is tied.</text></row>
    <row on="5"><name>Oar</name><text>Bitten through.</text></row>
    <row on="6" combine="2"/>
  </table>
</tables>
