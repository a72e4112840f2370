<?xml version="1.0" encoding="UTF-8"?>
<!-- A waterworks manual: cast-iron lettering, verdigris and brick, with the water at the foot of the page. -->
<theme extends="clean" typefaces="Source Sans 3 and Besley (SIL Open Font License 1.1)" scale="0.93">
  <font role="display" regular="rollpress:fonts/Besley-Bold.ttf" italic="rollpress:fonts/Besley-BoldItalic.ttf"/>
  <colours accent="#14615f" rule="#14615f" tint="#e4f1e8"/>

  <page border="art/waterline.svg"/>

  <style name="body" leading="1.24" marker="#a8482a" after="0.5"/>
  <style name="title" size="3.2" leading="1.02" tracking="-0.02" align="centre"/>
  <style name="subtitle" align="centre" colour="#8a3820"/>
  <style name="h1" size="1.7" capitals="yes" tracking="0.06" align="centre"/>
  <style name="h2" size="1.3" frame="trailing" marker="#a8482a" before="1.2"/>
  <style name="h3" colour="#8a3820" marker="#a8482a"/>
  <style name="table" leading="1.14"/>
  <style name="table-head" leading="1.14" frame="band" fill="accent" colour="white"/>
  <style name="callout-title" font="display" size="1"/>
  <style name="read" leading="1.24" line="#a8482a"/>
  <style name="stat" leading="1.17" frame="rounded"/>

  <ornament place="title" file="art/outfall.svg" height="16"/>
</theme>
