# Heavy sans-serif titles on the left, black number tabs and solid kakuro.
base: classic
fonts:
  display: FiraSans-ExtraBold.ttf
  subtitle: FiraSans-Regular.ttf
headings: bar
marks: bars
border_weight: 5
clue_cells: solid
