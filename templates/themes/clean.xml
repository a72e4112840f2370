<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/theme.rng"?>
<!-- One sans-serif family, ragged right, with strong rules. -->
<theme typefaces="Source Sans 3 (SIL Open Font License 1.1)" scale="0.95">
  <font role="text"
        regular="rollpress:fonts/SourceSans3-Regular.ttf"
        italic="rollpress:fonts/SourceSans3-Italic.ttf"
        bold="rollpress:fonts/SourceSans3-Bold.ttf"
        bold-italic="rollpress:fonts/SourceSans3-BoldItalic.ttf"/>
  <font role="sans"
        regular="rollpress:fonts/SourceSans3-Regular.ttf"
        italic="rollpress:fonts/SourceSans3-Italic.ttf"
        bold="rollpress:fonts/SourceSans3-Bold.ttf"
        bold-italic="rollpress:fonts/SourceSans3-BoldItalic.ttf"/>
  <font role="display" regular="rollpress:fonts/SourceSans3-Bold.ttf"
        italic="rollpress:fonts/SourceSans3-BoldItalic.ttf"/>
  <font role="code" regular="rollpress:fonts/DejaVuSansMono.ttf"/>
  <colours ink="black" accent="black" rule="black" tint="#efefef"/>

  <style name="body" leading="1.32" hyphenate="yes" after="0.6"/>
  <style name="title" font="display" size="4" leading="1" tracking="-0.025" colour="accent" after="1"/>
  <style name="subtitle" size="1.15"/>
  <style name="h1" font="display" size="1.9" leading="1.1" tracking="-0.01" colour="white" frame="band" before="2" after="1"/>
  <style name="h2" font="display" size="1.35" leading="1.15" colour="accent" frame="above" before="1.4" after="0.35"/>
  <style name="h3" size="1.06" bold="yes" before="0.9" after="0.15"/>
  <style name="h4" size="0.86" bold="yes" capitals="yes" tracking="0.06" before="0.85" after="0.15"/>
  <style name="h5" bold="yes" italic="yes" before="0.7" after="0.1"/>
  <style name="h6" italic="yes" before="0.6" after="0.1"/>

  <style name="quote" italic="yes" leading="1.32" hyphenate="yes" frame="bar" before="0.7" after="0.7"/>
  <style name="code" font="code" size="0.82" leading="1.35" tint="yes" before="0.6" after="0.6"/>
  <style name="table" font="sans" size="0.92" leading="1.2" hyphenate="yes" before="0.6" after="0.9"/>
  <style name="table-head" font="sans" size="0.92" leading="1.2" bold="yes"/>
  <style name="caption" size="0.86" before="0.4" after="0.9"/>
  <style name="footnote" size="0.84" hyphenate="yes" after="0.25"/>
  <style name="footer" font="sans" size="0.76" leading="1.15"/>

  <style name="callout-title" size="1.04" bold="yes" colour="accent" after="0.2"/>
  <style name="note" size="0.95" hyphenate="yes" tint="yes" before="0.8" after="0.8"/>
  <style name="read" italic="yes" leading="1.32" hyphenate="yes" frame="bar" before="0.7" after="0.7"/>
  <style name="stat" size="0.92" leading="1.22" frame="box" before="0.5" after="0.7"/>
  <style name="verse" leading="1.35" before="0.7" after="0.7"/>
  <style name="slip" size="0.95" before="0.9" after="0.9"/>
  <style name="card" size="0.94" hyphenate="yes" frame="box" before="0.9" after="0.9"/>

  <ornament place="title" file="clean-title.svg" height="9"/>
</theme>
