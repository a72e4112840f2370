<?xml version="1.0" encoding="UTF-8"?>
<!-- A collector's catalogue: typed labels in plum and ochre, over a book face. -->
<theme extends="gothic" typefaces="Alegreya, Alegreya Sans and Courier Prime (SIL Open Font License 1.1)">
  <font role="display" regular="rollpress:fonts/CourierPrime-Bold.ttf" italic="rollpress:fonts/CourierPrime-BoldItalic.ttf"/>
  <colours accent="#5b2350" rule="#b57c17" tint="#f8eed6"/>

  <style name="body" marker="accent"/>
  <style name="title" size="3.3" capitals="yes" tracking="-0.03"/>
  <style name="h1" size="1.7" capitals="yes" tracking="0.06" frame="double" line="rule" fill="tint" before="1.6"/>
  <style name="h2" size="1.25" tracking="-0.04" line="rule" marker="accent"/>
  <style name="h3" colour="accent" marker="accent"/>
  <style name="table-head" frame="band" fill="accent" colour="white"/>
  <style name="callout-title" size="1.05" tracking="-0.05"/>
  <style name="stat" line="accent"/>
  <style name="verse" colour="accent"/>

  <ornament place="rule" file="none"/>
  <ornament place="chapter" file="none"/>
  <ornament place="title" file="art/cabinet-shut.svg" height="8"/>
</theme>
