<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/theme.rng"?>
<!-- A flight manual: black bands, signal orange and thumb tabs. -->
<theme typefaces="Barlow and Oxanium (SIL Open Font License 1.1)" scale="0.93" bullet="▸">
  <font role="text"
        regular="rollpress:fonts/Barlow-Regular.ttf"
        italic="rollpress:fonts/Barlow-Italic.ttf"
        bold="rollpress:fonts/Barlow-Bold.ttf"
        bold-italic="rollpress:fonts/Barlow-BoldItalic.ttf"/>
  <font role="sans"
        regular="rollpress:fonts/Barlow-Regular.ttf"
        italic="rollpress:fonts/Barlow-Italic.ttf"
        bold="rollpress:fonts/Barlow-Bold.ttf"
        bold-italic="rollpress:fonts/Barlow-BoldItalic.ttf"/>
  <font role="display" regular="rollpress:fonts/Oxanium-ExtraBold.ttf"/>
  <font role="code" regular="rollpress:fonts/DejaVuSansMono.ttf"/>
  <colours ink="black" accent="#d4420a" rule="black" tint="#e9edf0"/>

  <page on="title" background="orbital-sky.svg"/>
  <heads left="title" right="entries" tabs="yes"/>

  <style name="body" leading="1.28" hyphenate="yes" marker="accent" after="0.55"/>
  <style name="title" font="display" size="3.5" leading="0.98" capitals="yes" frame="band" fill="black" colour="white" padding="1.7" bleed="yes" after="0.8"/>
  <style name="subtitle" size="1.08" leading="1.2" bold="yes"/>
  <style name="h1" font="display" size="2.1" leading="1.02" capitals="yes" frame="band" fill="accent" colour="white" padding="1.3" bleed="yes" before="2" after="0.9"/>
  <style name="h2" font="display" size="1.36" leading="1.05" capitals="yes" tracking="0.01" frame="above" line="accent" before="1.25" after="0.3" padding="1.5"/>
  <style name="h3" font="display" size="1.06" leading="1.15" frame="underline" before="0.95" after="0.3"/>
  <style name="h3-label" size="0.86" bold="yes" colour="accent"/>
  <style name="h4" size="0.9" bold="yes" capitals="yes" tracking="0.05" colour="accent" before="0.8" after="0.12"/>
  <style name="h5" bold="yes" before="0.7" after="0.1"/>
  <style name="h6" italic="yes" before="0.6" after="0.1"/>

  <style name="quote" italic="yes" hyphenate="yes" frame="bar" line="ink" before="0.7" after="0.7"/>
  <style name="code" font="code" size="0.82" leading="1.35" tint="yes" before="0.6" after="0.6"/>
  <style name="table" font="sans" size="0.92" leading="1.17" hyphenate="yes" before="0.55" after="0.85"/>
  <style name="table-head" font="sans" size="0.88" leading="1.17" bold="yes" frame="band" fill="black" colour="white"/>
  <style name="caption" size="0.86" italic="yes" before="0.4" after="0.85"/>
  <style name="footnote" size="0.84" hyphenate="yes" after="0.25"/>
  <style name="footer" font="sans" size="0.78" leading="1.15"/>
  <style name="head" font="display" size="0.9" tracking="0.12" frame="band" fill="black" colour="white" padding="0.6"/>
  <style name="head-right" colour="#ff9a4d"/>
  <style name="tab" font="display" size="0.8" fill="#ffc61a" colour="ink"/>

  <style name="callout-title" font="display" size="1" leading="1.15" capitals="yes" tracking="0.03" after="0.2"/>
  <style name="note" size="0.95" leading="1.22" hyphenate="yes" frame="box" line="#ffc61a" fill="#fff9e6" marker="accent" before="0.75" after="0.75"/>
  <style name="note-title" frame="band" fill="#ffc61a" after="0"/>
  <style name="read" italic="yes" leading="1.28" hyphenate="yes" frame="bar" before="0.7" after="0.7"/>
  <style name="stat" size="0.92" leading="1.19" tint="yes" cells="yes" marker="accent" before="0.5" after="0.7"/>
  <style name="stat-title" size="0.92" capitals="no" tracking="0.015" frame="band" fill="black" colour="white" padding="0.8" after="0"/>
  <style name="verse" leading="1.32" before="0.7" after="0.7"/>
  <style name="slip" size="0.95" leading="1.2" before="0.9" after="0.9"/>
  <style name="card" size="0.94" leading="1.2" hyphenate="yes" frame="box" cells="yes" marker="accent" before="0.9" after="0.9"/>
  <style name="card-title" frame="band" fill="black" colour="white" after="0"/>

  <style name="sidebar" extends="note" frame="none" fill="black" colour="white" strong="#ffc61a" marker="#ffc61a"/>
  <style name="sidebar-title" fill="accent" colour="white"/>
  <style name="panel" extends="note" frame="none" tint="yes" padding="1.6" bleed="yes"/>
  <style name="panel-title" extends="callout-title" size="1.2" colour="accent"/>

  <ornament place="rule" file="orbital-rule.svg" height="0.8"/>
  <ornament place="chapter" file="orbital-chapter.svg" height="0.6"/>
  <ornament place="title" file="orbital-title.svg" height="12"/>
</theme>
