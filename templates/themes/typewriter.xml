<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/theme.rng"?>
<!-- A typed case file: one fixed-width face, capitals and ruled boxes, with no tints. -->
<theme typefaces="Courier Prime (SIL Open Font License 1.1)" scale="0.88" bullet="-">
  <font role="text"
        regular="rollpress:fonts/CourierPrime-Regular.ttf"
        italic="rollpress:fonts/CourierPrime-Italic.ttf"
        bold="rollpress:fonts/CourierPrime-Bold.ttf"
        bold-italic="rollpress:fonts/CourierPrime-BoldItalic.ttf"/>
  <font role="sans"
        regular="rollpress:fonts/CourierPrime-Regular.ttf"
        italic="rollpress:fonts/CourierPrime-Italic.ttf"
        bold="rollpress:fonts/CourierPrime-Bold.ttf"
        bold-italic="rollpress:fonts/CourierPrime-BoldItalic.ttf"/>
  <font role="display" regular="rollpress:fonts/CourierPrime-Bold.ttf"
        italic="rollpress:fonts/CourierPrime-BoldItalic.ttf"/>
  <font role="code" regular="rollpress:fonts/CourierPrime-Regular.ttf"/>
  <colours ink="black" accent="black" rule="black" tint="none"/>

  <style name="body" leading="1.24" tracking="-0.05" hyphenate="yes" after="0.75"/>
  <style name="title" font="display" size="3.1" leading="1.05" capitals="yes" align="centre" colour="accent" frame="double" after="1.2"/>
  <style name="subtitle" size="1.05" tracking="-0.04" italic="yes" align="centre"/>
  <style name="h1" font="display" size="1.6" leading="1.15" tracking="0.08" capitals="yes" align="centre" colour="accent" frame="rules" before="2.2" after="1.2"/>
  <style name="h2" font="display" size="1.2" leading="1.15" tracking="0.03" capitals="yes" colour="accent" frame="below" before="1.4" after="0.55"/>
  <style name="h3" bold="yes" capitals="yes" tracking="-0.03" before="1" after="0.25"/>
  <style name="h4" bold="yes" tracking="-0.04" before="0.9" after="0.15"/>
  <style name="h5" bold="yes" italic="yes" tracking="-0.04" before="0.8" after="0.1"/>
  <style name="h6" italic="yes" tracking="-0.04" before="0.8" after="0.1"/>

  <style name="quote" italic="yes" tracking="-0.05" hyphenate="yes" before="0.75" after="0.75"/>
  <style name="code" font="code" size="0.92" tracking="-0.05" frame="box" before="0.75" after="0.75"/>
  <style name="table" font="sans" size="0.92" leading="1.16" tracking="-0.06" hyphenate="yes" before="0.7" after="1"/>
  <style name="table-head" font="sans" size="0.92" leading="1.16" tracking="-0.06" bold="yes"/>
  <style name="caption" size="0.9" tracking="-0.05" italic="yes" align="centre" before="0.4" after="1"/>
  <style name="footnote" size="0.86" tracking="-0.05" hyphenate="yes" after="0.3"/>
  <style name="footer" font="sans" size="0.8" leading="1.15" tracking="-0.06"/>

  <style name="callout-title" bold="yes" capitals="yes" colour="accent" after="0.3"/>
  <style name="note" size="0.95" leading="1.2" tracking="-0.05" hyphenate="yes" frame="double" before="0.9" after="0.9"/>
  <style name="read" italic="yes" tracking="-0.05" hyphenate="yes" frame="bar" before="0.8" after="0.8"/>
  <style name="stat" size="0.92" leading="1.16" tracking="-0.06" frame="box" before="0.55" after="0.75"/>
  <style name="verse" tracking="-0.05" before="0.8" after="0.8"/>
  <style name="slip" size="0.95" leading="1.2" tracking="-0.05" align="centre" before="1" after="1"/>
  <style name="card" size="0.94" leading="1.2" tracking="-0.05" hyphenate="yes" frame="double" before="1" after="1"/>

  <ornament place="rule" file="typewriter-rule.svg" height="0.6"/>
  <ornament place="title" file="typewriter-title.svg" height="8"/>
</theme>
