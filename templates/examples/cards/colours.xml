<?xml version="1.0" encoding="UTF-8"?>
<!-- The storybook theme, a little larger, with boxes for the cards. -->
<theme extends="storybook" scale="1.15">
  <style name="h2" initial="0"/>
  <style name="sidebar" size="1.2" align="centre"/>


  <style name="card" font="text" size="0.88" leading="1.2" align="centre" hyphenate="no" frame="rounded" padding="0.5"/>
  <style name="card-title" size="1.45" padding="1.4"/>
  <style name="card-label" font="sans" size="0.72" bold="yes" capitals="yes" tracking="0.08" align="centre"/>

  <!-- Each kind has a box, and a bar for its title. "fill" is the colour behind. -->
  <style name="friend" extends="card" fill="#eef4e2" line="#2f6b45"/>
  <style name="friend-title" fill="#2f6b45"/>

  <style name="charm" extends="card" fill="#fdf3d6" line="#a8620c"/>
  <style name="charm-title" fill="#a8620c"/>

  <style name="peril" extends="card" fill="#fbeaf0" line="#9c2f5a"/>
  <style name="peril-title" fill="#9c2f5a"/>
</theme>
