<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/theme.rng"?>
<!-- A book for bedtime: soft type, swash capitals, round corners and a bramble down the edge. -->
<theme typefaces="Averia Serif Libre and Berkshire Swash (SIL Open Font License 1.1)" scale="0.94">
  <font role="text"
        regular="rollpress:fonts/AveriaSerifLibre-Regular.ttf"
        italic="rollpress:fonts/AveriaSerifLibre-Italic.ttf"
        bold="rollpress:fonts/AveriaSerifLibre-Bold.ttf"
        bold-italic="rollpress:fonts/AveriaSerifLibre-BoldItalic.ttf"/>
  <font role="sans"
        regular="rollpress:fonts/AlegreyaSans-Regular.ttf"
        italic="rollpress:fonts/AlegreyaSans-Italic.ttf"
        bold="rollpress:fonts/AlegreyaSans-Bold.ttf"
        bold-italic="rollpress:fonts/AlegreyaSans-BoldItalic.ttf"/>
  <font role="display" regular="rollpress:fonts/BerkshireSwash-Regular.ttf" capitals="no"/>
  <font role="code" regular="rollpress:fonts/DejaVuSansMono.ttf"/>
  <colours ink="black" accent="#2f6b45" rule="#6f9a5b" tint="#eef4e2"/>

  <page on="right" border="storybook-right.svg" margin="0.055"/>
  <page on="left" border="storybook-left.svg"/>
  <page on="title" border="storybook-front.svg"/>

  <style name="body" leading="1.33" hyphenate="yes" marker="#9c2f5a" after="0.55"/>
  <style name="title" font="display" size="4.2" leading="1.08" align="centre" colour="#9c2f5a" initial="3" after="0.9"/>
  <style name="subtitle" size="1.1" italic="yes" align="centre" colour="accent"/>
  <style name="h1" font="display" size="2.7" leading="1.1" align="centre" colour="#9c2f5a" initial="3" marker="accent" before="2" after="1"/>
  <style name="h2" font="display" size="1.6" leading="1.12" colour="accent" initial="2" marker="#9c2f5a" before="1.2" after="0.35"/>
  <style name="h3" size="1.1" leading="1.2" bold="yes" colour="#9c2f5a" before="0.95" after="0.15"/>
  <style name="h3-label" size="0.95" colour="accent"/>
  <style name="h4" bold="yes" italic="yes" colour="accent" before="0.85" after="0.12"/>
  <style name="h5" bold="yes" before="0.65" after="0.1"/>
  <style name="h6" italic="yes" before="0.6" after="0.1"/>

  <style name="quote" italic="yes" leading="1.33" hyphenate="yes" before="0.6" after="0.6"/>
  <style name="code" font="code" size="0.82" leading="1.35" tint="yes" before="0.6" after="0.6"/>
  <style name="table" font="sans" size="0.99" leading="1.15" hyphenate="yes" before="0.55" after="0.85"/>
  <style name="table-head" font="sans" size="0.99" leading="1.15" bold="yes" frame="band" fill="accent" colour="white"/>
  <style name="caption" size="0.9" italic="yes" align="centre" colour="accent" before="0.35" after="0.8"/>
  <style name="footnote" size="0.84" leading="1.25" hyphenate="yes" after="0.25"/>
  <style name="footer" font="sans" size="0.8" leading="1.15"/>
  <style name="head" font="display" size="1" capitals="no" tracking="0.01" align="centre" colour="accent" frame="none"/>

  <style name="callout-title" font="display" size="1.2" leading="1.12" colour="accent" after="0.2"/>
  <style name="note" size="0.94" leading="1.25" hyphenate="yes" frame="rounded" tint="yes" marker="#9c2f5a" before="0.75" after="0.75"/>
  <style name="read" italic="yes" leading="1.3" hyphenate="yes" frame="rounded" fill="#fdf0cd" line="#fdf0cd" before="0.7" after="0.7"/>
  <style name="stat" font="sans" size="0.98" leading="1.15" frame="rounded" line="#b9d39b" padding="0.75" cells="yes" marker="#9c2f5a" before="0.5" after="0.7"/>
  <style name="stat-title" font="text" size="0.92" bold="yes" frame="band" fill="#b9d39b" colour="ink" padding="0.8" after="0"/>
  <style name="verse" italic="yes" leading="1.36" before="0.7" after="0.7"/>
  <style name="slip" size="0.94" leading="1.22" align="centre" before="0.9" after="0.9"/>
  <style name="card" font="sans" size="1" leading="1.16" hyphenate="yes" frame="rounded" cells="yes" marker="#9c2f5a" before="0.9" after="0.9"/>
  <style name="card-title" size="1.12" frame="band" fill="accent" colour="white" after="0"/>

  <style name="sidebar" extends="note" fill="#fbeaf0" line="#9c2f5a"/>
  <style name="sidebar-title" align="centre" frame="band" fill="#9c2f5a" colour="white"/>
  <style name="panel" extends="note" frame="none" fill="#d8e8c2" padding="1.6" bleed="yes"/>
  <style name="panel-title" size="1.4" colour="#9c2f5a"/>

  <ornament place="rule" file="storybook-rule.svg" height="1.3"/>
  <ornament place="chapter" file="storybook-chapter.svg" height="2.2"/>
  <ornament place="title" file="storybook-title.svg" height="14"/>
</theme>
