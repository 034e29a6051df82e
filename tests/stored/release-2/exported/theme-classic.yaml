# Serif titles between fine rules. Every other theme starts from these values.
fonts:                                  # a file beside the theme, a bundled file, or an installed family
  text: FiraSans-Regular.ttf
  bold: FiraSans-SemiBold.ttf
  italic: FiraSans-Italic.ttf
  bold_italic: FiraSans-SemiBoldItalic.ttf
  display: SourceSerif4-SemiBold.ttf    # titles and puzzle numbers
  subtitle: SourceSerif4-Italic.ttf
  clue: FiraSans-Medium.ttf             # its ÷ stays open at 7 pt
  given: FiraSans-SemiBold.ttf          # a sudoku's printed digits
  digit: FiraSans-Regular.ttf           # answers
text_size: 10pt
headings: centred                       # centred, bar or badge
marks: dots                             # for difficulty: dots, bars or stars
corner_radius: 0%                       # of cages and boxes, up to 20% of a cell
border_weight: 4.2                      # cage and box borders, in cell lines
tint: 18%
divide_sign: "÷"                        # or "/" or ":"
equals_on_singles: false                # true prints a one-cell cage as 3=
clue_cells: light                       # kakuro: light or solid
shaded_boxes: false                     # true tints every other box of a sudoku
confetti: false                         # true puts small shapes along the foot of each page
answer_cell: 11pt                       # answers grow from this where the pages have room
