<?xml version="1.0" encoding="UTF-8"?>
<!-- The look of these pages: only what differs from the bundled gothic theme. -->
<theme extends="gothic" scale="0.94" bullet="▸">
  <colours accent="#1d5c63" rule="#1d5c63" tint="#e8f0ec"/>

  <style name="body" justify="no" leading="1.2" after="0.35" marker="accent"/>
  <style name="title" size="4.2" colour="ink" initial="3" marker="accent"/>
  <style name="h2" size="1.7"/>
  <style name="h3" font="display" size="1.4" leading="1.1" bold="no" small-caps="no" tracking="0"
         frame="underline" marker="accent" before="1.1" after="0.3"/>
  <style name="h3-label" size="0.85"/>
  <ornament place="chapter" file="none"/>

  <!-- A band across the top of each spread, and a tab at its edge. -->
  <heads left="chapter" right="entries" tabs="yes"/>
  <style name="head" frame="band" fill="#14282c" colour="white" size="1" padding="1.2"/>
  <style name="head-left" font="display" size="1.9" capitals="no" tracking="0"/>
  <style name="tab" size="0.9"/>

  <style name="stat" frame="none" cells="yes" before="0.5" after="0.4"/>
  <style name="stat-title" font="sans" size="0.98" bold="yes" frame="band" fill="#14282c"
         colour="white"/>

  <!-- Boxes of our own, written as [!exits], [!sidebar] and [!panel]. -->
  <style name="exits" extends="note" frame="none" padding="0" size="0.93" strong="accent"
         before="0.1" after="0.3"/>
  <style name="sidebar" extends="note" frame="box" strong="accent"/>
  <style name="panel" extends="note" frame="none" tint="yes" bleed="yes" padding="1.7"
         marker="accent"/>
  <style name="panel-title" size="1.4" after="0"/>
</theme>
