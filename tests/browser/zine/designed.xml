<theme extends="gothic" bullet="▸">
  <colours accent="#8b2e1c" rule="#8b2e1c" tint="#f3ebdc"/>
  <style name="body" marker="accent"/>
  <style name="h1" frame="band" fill="ink" colour="paper" align="left" bleed="yes" initial="3"/>
  <style name="h2" frame="underline" colour="ink" marker="accent"/>
  <style name="h2-label" size="0.85"/>
  <style name="stat" frame="none" cells="yes" strong="accent"/>
  <style name="stat-title" font="sans" size="0.95" bold="yes" frame="band" fill="ink" colour="paper"/>
  <style name="stat-label" size="0.75" bold="yes" capitals="yes" colour="accent"/>
  <style name="sidebar" extends="note" frame="rounded" fill="#17324d" colour="white" line="#17324d" strong="#ffd166" padding="1.3"/>
  <style name="alarm" extends="note" frame="box" fill="#ffe600" line="ink"/>
  <style name="clue" extends="note" frame="bar" fill="#e6f0ff" line="#0000ff" strong="#0000ff"/>
  <style name="panel" extends="note" frame="none" fill="tint" bleed="yes"/>
  <ornament place="rule" file="flag.png" height="1.2"/>
  <ornament place="chapter" file="none"/>
</theme>
