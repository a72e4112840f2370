<theme extends="clean" scale="0.9" bullet="+" typefaces="Own">
<font role="display" regular="rollpress:fonts/Rye-Regular.ttf" capitals="no"/>
<colours ink="black" accent="#802020" rule="#999" tint="none" paper="#fed"/>
<style name="body" justify="yes" indent="1.2" leading="1.3" tracking="0.02" hyphenate="yes"/>
<style name="h1" font="display" size="2" initial="3" frame="band" fill="accent" before="1" after="0"/>
<style name="h2-label" small-caps="yes" align="right" colour="rule"/>
<style name="panel" extends="note" frame="rounded" line="ink" padding="1.5" bleed="yes" cells="yes"/>
<style name="card" cut="63x88mm" marker="white" strong="#123456"/>
</theme>
