<theme extends="gothic">
  <colours accent="#802020" tint="#f4ece0"/>
  <style name="body" justify="no" indent="1.2" after="0"/>
  <style name="h2" frame="band" colour="white"/>
  <style name="h3" frame="below" align="right"/>
  <style name="note" frame="dashed"/>
  <ornament place="rule" file="bell.svg" height="1.5"/>
</theme>
