<?xml version="1.0" encoding="UTF-8"?>
<!-- A surveyor's field book: the flight manual's bands, in umber and ochre. -->
<theme extends="orbital" scale="1.02" typefaces="Alegreya Sans and Besley (SIL Open Font License 1.1)">
  <font role="text"
        regular="rollpress:fonts/AlegreyaSans-Regular.ttf"
        italic="rollpress:fonts/AlegreyaSans-Italic.ttf"
        bold="rollpress:fonts/AlegreyaSans-Bold.ttf"
        bold-italic="rollpress:fonts/AlegreyaSans-BoldItalic.ttf"/>
  <font role="sans"
        regular="rollpress:fonts/AlegreyaSans-Regular.ttf"
        italic="rollpress:fonts/AlegreyaSans-Italic.ttf"
        bold="rollpress:fonts/AlegreyaSans-Bold.ttf"
        bold-italic="rollpress:fonts/AlegreyaSans-BoldItalic.ttf"/>
  <font role="display" regular="rollpress:fonts/Besley-Bold.ttf"/>
  <colours ink="black" accent="#94451a" rule="#3d2817" tint="#f5ecdc"/>

  <page on="title" background="none"/>
  <heads left="title" right="section" tabs="no"/>

  <style name="body" leading="1.18" after="0.45"/>
  <style name="title" size="3.2" tracking="0.04" frame="none" fill="none" bleed="no" colour="accent"/>
  <style name="h2" size="1.2" tracking="0.04" colour="rule"/>
  <style name="h3" size="0.98" line="#c9a66b" before="0.8" after="0.2"/>
  <style name="h3-label" font="sans" size="0.95"/>
  <style name="table" size="0.95" leading="1.12"/>
  <style name="table-head" size="0.95" fill="#3d2817"/>
  <style name="head" size="0.75" fill="#ecd9b0" colour="rule"/>
  <style name="head-right" extends="head"/>
  <style name="callout-title" size="0.88"/>
  <style name="note" leading="1.17" line="#e0b458" fill="#fdf8ec"/>
  <style name="note-title" fill="#e0b458"/>
  <style name="stat" size="0.96" leading="1.14" padding="0.7" before="0.3" after="0.5"/>
  <style name="card-title" size="0.82" capitals="no" tracking="0" fill="#3d2817"/>

  <ornament place="rule" file="none"/>
  <ornament place="chapter" file="none"/>
  <ornament place="title" file="art/lantern.svg" height="10"/>
</theme>
