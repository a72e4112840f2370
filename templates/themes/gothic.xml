<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/theme.rng"?>
<!-- Blackletter headings over a justified book face. -->
<theme typefaces="Alegreya, Alegreya Sans and Grenze Gotisch (SIL Open Font License 1.1)">
  <font role="text"
        regular="rollpress:fonts/Alegreya-Regular.ttf"
        italic="rollpress:fonts/Alegreya-Italic.ttf"
        bold="rollpress:fonts/Alegreya-Bold.ttf"
        bold-italic="rollpress:fonts/Alegreya-BoldItalic.ttf"/>
  <font role="sans"
        regular="rollpress:fonts/AlegreyaSans-Regular.ttf"
        italic="rollpress:fonts/AlegreyaSans-Italic.ttf"
        bold="rollpress:fonts/AlegreyaSans-Bold.ttf"
        bold-italic="rollpress:fonts/AlegreyaSans-BoldItalic.ttf"/>
  <font role="display" regular="rollpress:fonts/GrenzeGotisch-Bold.ttf" capitals="no"/>
  <font role="code" regular="rollpress:fonts/DejaVuSansMono.ttf"/>
  <colours ink="black" accent="black" rule="black" tint="#ededed"/>

  <style name="body" leading="1.27" justify="yes" hyphenate="yes" after="0.5"/>
  <style name="title" font="display" size="4.6" leading="1" align="centre" colour="accent" after="1"/>
  <style name="subtitle" size="1.1" italic="yes" align="centre"/>
  <style name="h1" font="display" size="2.6" leading="1.05" align="centre" colour="accent" before="2" after="1"/>
  <style name="h2" font="display" size="1.6" leading="1.1" colour="accent" before="1.25" after="0.3" frame="trailing"/>
  <style name="h3" size="1.06" bold="yes" small-caps="yes" tracking="0.015" before="1" after="0.2"/>
  <style name="h4" bold="yes" italic="yes" before="0.9" after="0.12"/>
  <style name="h5" font="sans" size="0.95" bold="yes" before="0.65" after="0.1"/>
  <style name="h6" font="sans" size="0.95" italic="yes" before="0.6" after="0.1"/>

  <style name="quote" italic="yes" hyphenate="yes" before="0.6" after="0.6"/>
  <style name="code" font="code" size="0.78" leading="1.35" tint="yes" before="0.6" after="0.6"/>
  <style name="table" font="sans" size="0.93" leading="1.17" hyphenate="yes" before="0.55" after="0.8"/>
  <style name="table-head" font="sans" size="0.93" leading="1.17" bold="yes"/>
  <style name="caption" size="0.9" italic="yes" align="centre" before="0.35" after="0.8"/>
  <style name="footnote" size="0.84" leading="1.22" hyphenate="yes" after="0.25"/>
  <style name="footer" font="sans" size="0.76" leading="1.15"/>

  <style name="callout-title" font="display" size="1.25" leading="1.1" colour="accent" after="0.2"/>
  <style name="note" font="sans" size="0.96" leading="1.2" hyphenate="yes" frame="corners" before="0.75" after="0.75"/>
  <style name="read" italic="yes" hyphenate="yes" frame="rules" before="0.7" after="0.7"/>
  <style name="stat" font="sans" size="0.92" leading="1.18" frame="bar" tint="yes" before="0.45" after="0.6"/>
  <style name="verse" italic="yes" leading="1.3" before="0.7" after="0.7"/>
  <style name="slip" size="0.96" leading="1.2" align="centre" before="0.9" after="0.9"/>
  <style name="card" size="0.94" leading="1.2" hyphenate="yes" frame="corners" before="0.9" after="0.9"/>

  <ornament place="rule" file="gothic-rule.svg" height="0.7"/>
  <ornament place="chapter" file="gothic-chapter.svg" height="1"/>
  <ornament place="title" file="gothic-title.svg" height="9"/>
</theme>
