<?xml version="1.0" encoding="UTF-8"?>
<!-- The barrow's pages: gothic, in two close columns, with oxblood for what the eye must find. -->
<theme extends="gothic" scale="0.88" bullet="▸">
  <colours accent="#8a2d1c" rule="#8a2d1c" tint="#f3ebdd"/>

  <style name="body" justify="no" leading="1.19" after="0.35" marker="accent"/>
  <style name="title" colour="ink"/>
  <style name="h1" size="2.9" colour="ink" initial="3" marker="accent"/>
  <style name="h2" size="1.65"/>
  <style name="h3" font="display" size="1.36" leading="1.05" bold="no" small-caps="no" tracking="0"
         frame="underline" marker="accent" before="1" after="0.3"/>
  <style name="h3-label" size="0.85"/>
  <ornament place="chapter" file="none"/>

  <heads left="chapter" right="entries" tabs="yes"/>
  <style name="head" frame="band" fill="black" colour="white" size="1" padding="1.2"/>
  <style name="head-left" font="display" size="1.9" capitals="no" tracking="0"/>
  <style name="tab" size="0.9"/>

  <!-- A room's exits are a quotation, which any theme can print. -->
  <style name="quote" font="sans" size="0.94" leading="1.16" italic="no" frame="none" padding="0"
         strong="accent" before="0.15" after="0.3"/>
  <style name="note" frame="box"/>
  <style name="stat" frame="none" cells="yes" before="0.4" after="0.35"/>
  <style name="stat-title" font="sans" size="0.98" bold="yes" frame="band" fill="black" colour="white"/>
  <style name="panel" extends="note" size="0.92" frame="none" tint="yes" bleed="yes" padding="1.5" marker="accent"/>
  <style name="panel-title" size="1.3" after="0"/>
</theme>
