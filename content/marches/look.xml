<?xml version="1.0" encoding="UTF-8"?>
<!-- The marches' pages: storybook's soft type in two close columns, in moss and ochre, without its bramble. -->
<theme extends="storybook" scale="0.8" bullet="•">
  <colours accent="#3d5a2a" rule="#b07a1e" tint="#f4eedb"/>
  <page on="left right" border="none" margin="0"/>
  <page on="title" border="none"/>
  <ornament place="title" file="art/green-man.svg" height="16"/>

  <style name="body" justify="no" leading="1.24" after="0.4" marker="#9a6412"/>
  <style name="title" size="3.6" colour="accent" initial="0" after="0.4"/>
  <style name="h1" size="2.9" colour="accent" marker="#9a6412" before="1.2" after="0.6"/>
  <style name="h2" size="1.6" initial="0" before="1"/>
  <style name="h3" size="1.08" leading="1.1" colour="accent" marker="accent" frame="underline" before="0.9" after="0.25"/>
  <style name="h3-label" font="sans" size="0.95" bold="no" colour="ink"/>
  <!-- The barrow's chapter sets its rooms one heading lower. -->
  <style name="h4" extends="h3"/>
  <style name="h4-label" extends="h3-label"/>
  <ornament place="chapter" file="none"/>

  <heads left="chapter" right="entries" tabs="yes"/>
  <style name="head" frame="band" fill="accent" colour="white" size="1.4" padding="0.8" align="auto"/>
  <style name="tab" size="0.95" fill="#8a5810" colour="white"/>

  <!-- What is noticed of the next hexes is a quotation, which any theme can print. -->
  <style name="quote" font="sans" size="1" leading="1.14" italic="no" frame="none" padding="0" strong="#8a5810"
         before="0.1" after="0.3"/>
  <style name="read" leading="1.22" fill="tint" line="tint" padding="0.7" before="0.3" after="0.4"/>
  <style name="note" size="0.97" marker="accent"/>
  <style name="table" size="1.04" leading="1.12"/>
  <style name="stat" size="1" line="accent" marker="accent"/>
  <style name="stat-title" fill="accent" colour="white"/>
  <style name="panel" size="0.92" fill="tint" padding="1.3" marker="accent"/>
  <style name="panel-title" size="1.25" colour="accent" after="0"/>
  <style name="list" extends="note" font="sans" size="1" leading="1.12" padding="0.7"/>
</theme>
