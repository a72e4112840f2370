<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/theme.rng"?>
<!-- A bill for the end of the pier: wood type in red and navy, between an awning and the sea. -->
<theme typefaces="Besley, Archivo Narrow and Rye (SIL Open Font License 1.1)" scale="0.88" bullet="★">
  <font role="text"
        regular="rollpress:fonts/Besley-Regular.ttf"
        italic="rollpress:fonts/Besley-Italic.ttf"
        bold="rollpress:fonts/Besley-Bold.ttf"
        bold-italic="rollpress:fonts/Besley-BoldItalic.ttf"/>
  <font role="sans"
        regular="rollpress:fonts/ArchivoNarrow-Regular.ttf"
        italic="rollpress:fonts/ArchivoNarrow-Italic.ttf"
        bold="rollpress:fonts/ArchivoNarrow-Bold.ttf"
        bold-italic="rollpress:fonts/ArchivoNarrow-BoldItalic.ttf"/>
  <font role="display" regular="rollpress:fonts/Rye-Regular.ttf"/>
  <font role="code" regular="rollpress:fonts/DejaVuSansMono.ttf"/>
  <colours ink="black" accent="#c8202f" rule="#123f6d" tint="#fdf1d3"/>

  <page border="playbill-border.svg" margin="0.055"/>
  <page on="title" border="playbill-front.svg"/>

  <style name="body" leading="1.33" justify="yes" hyphenate="yes" marker="accent" after="0.55"/>
  <style name="title" font="display" size="4.4" leading="1.05" capitals="yes" align="centre" colour="accent" after="0.9"/>
  <style name="subtitle" font="sans" size="1.2" leading="1.15" bold="yes" align="centre" colour="rule"/>
  <style name="h1" font="display" size="2.5" leading="1.1" capitals="yes" align="centre" colour="rule" before="2" after="1"/>
  <style name="h2" font="display" size="1.55" leading="1.05" align="centre" colour="rule" frame="below" line="accent" before="1.25" after="0.5"/>
  <style name="h3" font="sans" size="1.2" leading="1.1" bold="yes" capitals="yes" tracking="0.03" colour="accent" before="0.95" after="0.15"/>
  <style name="h3-label" size="1" bold="yes" colour="rule"/>
  <style name="h4" bold="yes" colour="rule" before="0.85" after="0.12"/>
  <style name="h5" bold="yes" italic="yes" before="0.65" after="0.1"/>
  <style name="h6" italic="yes" before="0.6" after="0.1"/>

  <style name="quote" italic="yes" leading="1.33" hyphenate="yes" before="0.6" after="0.6"/>
  <style name="code" font="code" size="0.86" leading="1.35" tint="yes" before="0.6" after="0.6"/>
  <style name="table" font="sans" size="1.02" leading="1.14" hyphenate="yes" before="0.55" after="0.85"/>
  <style name="table-head" font="sans" size="1" leading="1.14" bold="yes" frame="band" fill="rule" colour="white"/>
  <style name="caption" size="0.9" italic="yes" align="centre" before="0.35" after="0.8"/>
  <style name="footnote" size="0.86" leading="1.27" hyphenate="yes" after="0.25"/>
  <style name="footer" font="sans" size="0.84" leading="1.1"/>
  <style name="head" size="0.92" bold="yes" tracking="0.18" align="centre" colour="rule" frame="none"/>

  <style name="callout-title" font="display" size="1.15" leading="1.15" colour="accent" after="0.2"/>
  <style name="note" font="sans" size="1.04" leading="1.17" hyphenate="yes" frame="corners" line="accent" tint="yes" marker="accent" before="0.75" after="0.75"/>
  <style name="note-title" align="centre"/>
  <style name="read" italic="yes" leading="1.33" hyphenate="yes" fill="#e2f1f5" before="0.7" after="0.7"/>
  <style name="stat" font="sans" size="1.02" leading="1.14" frame="box" cells="yes" marker="accent" before="0.5" after="0.7"/>
  <style name="stat-title" font="sans" size="1.02" bold="yes" tracking="0.02" frame="band" fill="rule" colour="white" padding="0.7" after="0"/>
  <style name="verse" italic="yes" leading="1.36" before="0.7" after="0.7"/>
  <style name="slip" font="sans" size="1.04" leading="1.17" align="centre" before="0.9" after="0.9"/>
  <style name="card" font="sans" size="1.02" leading="1.16" hyphenate="yes" frame="corners" line="accent" cells="yes" marker="accent" before="0.9" after="0.9"/>

  <style name="sidebar" extends="note" frame="double" line="rule" fill="#ffdf7e"/>
  <style name="sidebar-title" capitals="yes" colour="rule"/>
  <style name="panel" extends="note" frame="none" fill="rule" colour="white" strong="#ffdf7e" marker="#ffdf7e" padding="1.6" bleed="yes"/>
  <style name="panel-title" size="1.3" colour="#ffdf7e"/>

  <ornament place="rule" file="playbill-rule.svg" height="1"/>
  <ornament place="chapter" file="playbill-chapter.svg" height="1.9"/>
  <ornament place="title" file="playbill-title.svg" height="14"/>
</theme>
