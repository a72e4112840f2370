<theme extends="storybook">
  <colours accent="#1d5c63"/>
  <page on="opener" background="#e8f0ec" border="double"/>
  <heads left="title" right="entries" tabs="yes"/>
  <style name="aside" extends="note" frame="rounded" fill="#14282c" colour="white" strong="#e6b450"/>
</theme>
