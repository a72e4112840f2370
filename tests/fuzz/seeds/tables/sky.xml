<tables><table id="t" die="2d6" repeats="never"><row on="2-7"><name>a</name></row><row on="8+" combine="2"/></table></tables>
