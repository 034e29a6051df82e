# English. Phrases are ICU message patterns: {name} is filled in, and
# {count, plural, one {...} other {...}} chooses by number. In rules and tips, *stars* give emphasis.
locale: en_GB
phrases:
  quote: {open: "“", close: "”"}
  # A kind may have a rule of its own, in full and in brief, a second (rule_too), and a tip and a mistake.
  calcudoku:
    name: Calcudoku
  sudoku:
    name: Sudoku
  kakuro:
    name: Kakuro
  killer:
    name: "Killer Sudoku"
    rule: "The numbers in each dashed *cage* must add up to the small number in its corner. No number may repeat within a cage."
    brief: "Each dashed cage adds up to its small number, with no repeats."
    tip: "Every row, column and box has the same total: 45 in a 9×9 grid. Add up its cages to find a square that is left over or sticks out."
    mistake: "Using a number twice in a cage that bends into another box."
  jigsaw:
    name: "Jigsaw Sudoku"
    tip: "Compare the top few rows with the regions that nearly fill them. The squares that stick out hold the same as the squares that are missing."
    mistake: "Losing track of a region where it winds round a corner."
  sudoku_x:
    name: "Sudoku X"
    rule: "Each also appears once on each of the two shaded *diagonals*."
    brief: "So does each shaded diagonal."
    tip: "When the rows and boxes give nothing, look along the diagonals."
    mistake: "Forgetting the diagonals. Without them there is more than one answer."
    falling:
      name: "the diagonal from the top left"
      in_name: "on the diagonal from the top left"
    rising:
      name: "the diagonal from the top right"
      in_name: "on the diagonal from the top right"
  samurai:
    name: "Samurai Sudoku"
    rule: "The puzzle has several such grids, which *overlap*. A box that two grids share counts in both, and carries what you find from one to the other."
    brief: "That goes for each of the overlapping grids."
    tip: "When one grid gives nothing more, go on in its neighbour and come back through the shared box."
    mistake: "Reading a row or column on past the edge of its own grid."
  hyper:
    name: "Hyper Sudoku"
    rule: "Each also appears once in every shaded *window*."
    brief: "So does each shaded window."
    tip: "In three rows that run through two windows, the nine unshaded squares make a full set too. The same goes for columns."
    mistake: "Forgetting the windows. Without them there is more than one answer."
    only:
      name: "the window"
      in_name: "in the window"
    top_left:
      name: "the top left window"
      in_name: "in the top left window"
    top_right:
      name: "the top right window"
      in_name: "in the top right window"
    bottom_left:
      name: "the bottom left window"
      in_name: "in the bottom left window"
    bottom_right:
      name: "the bottom right window"
      in_name: "in the bottom right window"
  futoshiki:
    name: "Futoshiki"
    rule: "A *sign* between two squares points to the smaller number."
    brief: "Each sign points to the smaller number."
    tip: "The 1 is never at the open end of a sign, and the highest number never at its point."
    mistake: "Assuming that the numbers beside a sign differ by just 1."
  skyscrapers:
    name: "Skyscrapers"
    rule: "Each number is the height of a tower. A *clue* outside the grid counts the towers that you see from there, where a tower hides every lower one behind it."
    rule_too: "In the row 1 3 4 2 you see three towers from the left (1, 3 and 4), and two from the right (2 and 4)."
    brief: "They are the heights of towers. A clue counts the towers seen from there; tall ones hide lower ones."
    tip: "Place the tallest towers first. One stands next to every clue of 1, and far from every high clue."
    mistake: "Taking a clue for a height. It is a count."
  suguru:
    name: "Suguru"
    rule: "Fill each outlined *region* with the numbers from 1 up to its size. A region of three squares holds 1, 2 and 3."
    rule_too: "Equal numbers never touch, not even at a corner."
    brief: "Each outlined region holds 1 up to its size. Equal numbers never touch, even at a corner."
    tip: "Start with the smallest regions. A square that touches all the places for a number in some region cannot be that number."
    mistake: "Treating it as a sudoku. A number may well repeat in a row or column."
  word_search:
    name: "Word Search"
    rule: "Find each word of the list in the grid, and draw a ring round it."
    rule_clues: "Work out the word for each *clue*, and draw a ring round it in the grid. The number says how many letters it has."
    rule_some_clues: "Where a list has *clues*, work out their words first. The number says how many letters."
    ways.kids: "Words go across or down."
    ways.easy: "Words may go across, down, or diagonally down."
    ways.medium: "Words may go across, down or diagonally, and may share letters."
    ways.hard: "Words may go in any direction, even backwards, and may share letters."
    rule_spaces: "Each word is there just once, in a straight line, without any spaces or punctuation."
    rule_secret: "Then copy the first letters that are left over on to the lines, row by row. They spell a *secret message*."
    rule_some_secret: "Where there are lines under the list, the first letters that are left over spell a *secret message*."
    secret: "Secret message"
    example_words: "moon, star, cloud, rain"
    lead: "Look for a word’s first letter, and then at the letters round it."
    tip: "Start with the longest words. They fit in the fewest places."
    tip_too: "Rare letters and double letters are the easiest to spot."
    mistake: "Drawing the ring before you have checked the last letter."
    step: "{word} starts at {cell}, and goes {way}."
    step_secret: "The first letters that are left over spell {secret}."
    hint.lead: "Each hint is for the word that is hardest to spot. Read one stage at a time. Rows are counted from the top, and columns from the left."
    hint.where: "{word} starts {part}."
    hint.idea: "{word} goes {way}."
    hint.answer: "{word} starts at {cell}."
    band.kids_means: "Words go across and down."
    band.easy_means: "Words also go diagonally down."
    band.medium_means: "Words go diagonally up and down too, and they cross."
    band.hard_means: "Words go all eight ways, backwards too."
    band.expert_means: "Mostly backwards or diagonal, among false starts."
    rules.promise: "Every word is in its grid exactly once."
  maze:
    name: "Maze"
    rule: "Draw a line from the way in, at the top, to the way out. Never cross a wall."
    rule_round: "Draw a line from the way in, at the top, to the middle. Never cross a wall."
    rule_some_round: "A maze of rings ends in its middle."
    rule_one_way: "Only one route leads there. Every other turning comes to a dead end."
    lead: "At each fork, follow the passages with your eye before you draw."
    tip: "Mark each dead end lightly, so that you do not try it twice."
    tip_too: "If you are stuck, work back from the end until the two lines meet."
    mistake: "A passage that heads for the end may be a dead end. The right one often turns away."
    step: "At the fork in {cell}, go {way}."
    last_step: "Follow the passage to the end."
    in_ring: "ring {ring} from the outside, at about {hour} o’clock"
    hint.lead: "Read one stage at a time. Rows are counted from the top, and columns from the left."
    hint.where: "Halfway along, the route is {part}."
    hint.answer: "Halfway along, the route is in {cell} and goes {way}."
    band.kids_means: "A short route, and short dead ends."
    band.easy_means: "A few turnings lead astray."
    band.medium_means: "The route winds, and wrong turns go deeper."
    band.hard_means: "A long route, with many tempting wrong turns."
    band.expert_means: "The longest routes, and the deepest dead ends."
    rules.promise: "Every maze has exactly one route."
  mixed:
    band.kids_means: "For a first try."
    band.easy_means: "Needs a closer look here and there."
    band.medium_means: "Takes some thought."
    band.hard_means: "Takes patience and a sharp eye."
    band.expert_means: "A challenge for practised solvers."
    stage_answer: "Last: a part of the answer"
  way:
    right: "to the right"
    down_right: "down to the right"
    down: "down"
    down_left: "down to the left"
    left: "to the left"
    up_left: "up to the left"
    up: "up"
    up_right: "up to the right"
  part:
    top_left: "at the top left"
    top: "at the top, in the middle"
    top_right: "at the top right"
    left: "on the left, halfway down"
    middle: "near the middle"
    right: "on the right, halfway down"
    bottom_left: "at the bottom left"
    bottom: "at the bottom, in the middle"
    bottom_right: "at the bottom right"
  drag:
    words: "Words to find"
    spell_keys: "Drag from a word’s first letter to its last, or tap the two. Keys: arrows move, and Enter marks each end. {list}."
    spell_start: "Drag across a word, or tap its first and last letter."
    now_last: "Now choose the word’s last letter."
    found: "Found: {word}. Still to find: {need}."
    not_listed: "{word} is not on the list."
    first_letter: "The first letter for “{word}” is at {cell}."
    secret: "The secret message: {word}"
    walk_keys: "Drag along the passages, or tap a place just ahead. Keys: arrows walk, and Backspace steps back. Where an arrow suits two passages, Shift takes the other. {list}."
    walk_start: "Drag the dot along the passages."
    ways_on: "From here you can go {list}."
    dead_end: "This is a dead end."
    on_route: "The route goes through the ring."
    off_route: "You have taken a wrong turn. The route goes through the ring."
    press_to_go: "Press Hint again to go there."
  signs:
    add: "Add"
    subtract: "Take away"
    multiply: "Times"
    divide: "Divide"
    less: "Less than"
    less_sum: "{smaller} is less than {larger}"
  slides:
    puzzle: "Puzzle {number}"
    step: "Step {number} of {count}"
    answer: "The answer"
    check: "Is yours the same?"
  # In place of the phrases of these names, on worksheets and in the kids band.
  child:
    operation.add: "add ({sign})"
    operation.subtract: "take away ({sign})"
    operation.multiply: "multiply ({sign})"
    operation.divide: "divide ({sign})"
    rules.lines: "Write {range} in every row and every column. No row or column may have a number twice."
    rules.brief.lines: "Write {range} in every row and every column. No row or column may have a number twice."
    rules.lines_and_boxes: "Write {range} in every row, every column and every box with thick lines. None of them may have a number twice."
    rules.brief.lines_and_boxes: "Write {range} in every row, every column and every box with thick lines. None of them may have a number twice."
    rules.lines_and_regions: "Write {range} in every row, every column and every *region* with thick lines round it. None of them may have a number twice."
    rules.brief.lines_and_regions: "Write {range} in every row, every column and every *region* with thick lines round it. None of them may have a number twice."
    rules.numbers_listed: "Write {list} in every row and every column. No row or column may have a number twice."
    rules.numbers_shown: "Look at the numbers above the grid. Write them in every row and every column. No row or column may have a number twice."
    rules.givens: "Some numbers are there already. There are no sums to do."
    rules.cage_shown: "Squares inside one thick line are a *cage*. Its numbers must make the number in its corner. The sign tells you how{pictured, select, yes {} other {: {operations}}}."
    rules.brief.cage_shown: "Squares inside one thick line are a *cage*. Its numbers must make the number in its corner. The sign tells you how{pictured, select, yes {} other {: {operations}}}."
    rules.cage_hidden: "Squares inside one thick line are a *cage*. Its numbers must make the number in its corner. Find out how: {operations}."
    rules.brief.cage_hidden: "Squares inside one thick line are a *cage*. Its numbers must make the number in its corner. Find out how: {operations}."
    rules.cage_add: "Squares inside one thick line are a *cage*. Its numbers must add up to the number in its corner."
    rules.brief.cage_add: "Squares inside one thick line are a *cage*. Its numbers must add up to the number in its corner."
    rules.cage_subtract: "Squares inside one thick line are a *cage*. In each cage, take away the smaller number from the bigger one. You must get the number in the corner."
    rules.brief.cage_subtract: "Squares inside one thick line are a *cage*. In each cage, take away the smaller number from the bigger one. You must get the number in the corner."
    rules.cage_divide: "Squares inside one thick line are a *cage*. In each cage, divide the bigger number by the smaller one. You must get the number in the corner."
    rules.brief.cage_divide: "Squares inside one thick line are a *cage*. In each cage, divide the bigger number by the smaller one. You must get the number in the corner."
    rules.cage_multiply: "Squares inside one thick line are a *cage*. Multiply its numbers. You must get the number in the corner."
    rules.brief.cage_multiply: "Squares inside one thick line are a *cage*. Multiply its numbers. You must get the number in the corner."
    rules.cage_pairs: "For {signs}, {which, select, subtract {take away the smaller number from the bigger one} divide {divide the bigger number by the smaller one} other {use the bigger number first, whichever square it is in}}."
    rules.brief.cage_pairs: "For {signs}, {which, select, subtract {take away the smaller number from the bigger one} divide {divide the bigger number by the smaller one} other {work from the bigger number}}."
    rules.cage_repeats: "A cage with a bend can have a number twice, but not in the same row or column."
    rules.brief.cage_repeats: "A cage with a bend can have a number twice, but not in the same row or column."
    rules.cage_single: "If a cage is just one square, copy its number."
    rules.brief.cage_single: "If a cage is just one square, copy its number."
    rules.run_sum: "White squares in a line are a *run*. They must add up to the number on their left, or above them."
    rules.brief.run_sum: "White squares in a line are a *run*. They must add up to the number on their left, or above them."
    rules.run_repeats: "Never use a number twice in one run."
    rules.brief.run_repeats: "Never use a number twice in one run."
    killer.brief: "Squares inside one dotted line are a *cage*. They must add up to the number in its corner. Never use a number twice in a cage."
    killer.rule: "Squares inside one dotted line are a *cage*. They must add up to the number in its corner. Never use a number twice in a cage."
    skyscrapers.brief: "Each number is a tower of that height. A number outside the grid says how many towers you can see from there. Tall towers hide short ones."
    suguru.brief: "Squares inside one thick line are a *region*. A region of 3 squares needs 1, 2 and 3, and so on. Two of the same number must never touch, not even at a corner."
    step.single_cage: "The cage at {cell} is just one square. Copy its number: {digits}."
    step.last_cell: "Only the {digits} is missing {in_group}. Write it in {cell}."
    step.hidden_single: "Where can the {digits} go {in_group}? Only in {cell}. Anywhere else it would meet another {digits}."
    step.hidden_single_in_line: "Where can the {digits} go {in_group}? Only {in_place}. Anywhere else it would meet another {digits}."
    step.naked_single: "{witnesses} already {count, plural, one {has} other {have}} {lost}. So {cell} must be {digits}."
    step.last_in_clue: "{group} has {placed} already. What else does it need? {working}. So write {digits} in {last}."
    step.ways_left: "With the numbers that still fit, {group} can only be {ways}."
    step.one_combination: "So each empty square in it is {allowed}. Jot that down in tiny numbers."
    example.lead: "Look at the shaded squares. Tiny numbers show what could go in a square."
    tips.single: "Start with the cages that are just one square."
    tips.add: "Look for small totals. Two squares that add up to 3 must be 1 and 2."
    tips.subtract: "In a take-away cage, ask how far apart the two numbers are."
    tips.multiply: "Say your times tables. Which two numbers make the one in the corner?"
    tips.divide: "When you divide, nothing may be left over."
    mistakes.heading: "Watch out"
    mistakes.repeats: "A cage with a bend can have a number twice, but not in the same row or column."
    mistakes.order: "The bigger number can go in either square."
    mistakes.lines: "Is your sum right? Check the row and the column too."
    mistakes.boxes: "Check the box as well as the row and the column."
    mistakes.run_repeats: "Two squares that add up to 4 are never 2 and 2."
    mistakes.guessing: "Don’t guess. Wait until you are *sure*."
    tables.lead: "Find the number in the corner of your cage. Next to it are all the ways to make it."
    tables.add: "Adding {count} numbers"
    tables.subtract: "Taking away"
    tables.multiply: "Multiplying {count} numbers"
    tables.divide: "Dividing"
    hint.idea.single_cage: "A cage of one square tells you its number."
    hint.idea.naked_single: "Which numbers can’t go in {cell}? Only one is left."
    hint.idea.one_combination: "There is only one way to make {group}. What is it?"
    step.hidden_single_by_notes: "Where can the {digits} go {in_group}? Look at the tiny numbers too. It fits only in {cell}."
    step.hidden_single_by_notes_in_line: "Where can the {digits} go {in_group}? Look at the tiny numbers too. It fits only {in_place}."
  band:
    kids: Kids
    easy: Easy
    medium: Medium
    hard: Hard
    expert: Expert
    range: "{from} to {to}"
    kids_means: One plain step leads to the next.
    easy_means: Needs a closer look here and there.
    medium_means: Worth pencilling in what could fit.
    hard_means: Takes several clues at once.
    expert_means: Calls for longer chains of reasoning.
  title:
    book: Puzzles
    issue: "No. {issue}"
  heading:
    contents: Contents
    introduction: Introduction
    rules: How to play
    answers: Answers
    section_answers: "{section}: answers"
    closing: Afterword
    notes: Notes
    worked_example: Step by step
    hints: Hints
    tables: Combinations
  imprint:
    copyright: "© {holder}"
    publisher: "Published by {publisher}"
    checked: Every puzzle in this book has exactly one solution, and can be solved by logic alone.
    checked_with_search: Every puzzle in this book has exactly one solution.
  cover:
    count: "{count, plural, one {# puzzle} other {# puzzles}}"
    lowest_band: "Beginner"
    large_print: "Large print"
  opener:
    part: "Part {number}"
  contents:
    puzzles: "{count, plural, one {Puzzle {first}} other {Puzzles {first}–{last}}}"
  puzzle:
    answer: "Answer p. {page}"
    answer_in_key: "Key p. {page}"
    time: "Time"
  answers:
    page: "p. {page}"
  operation:
    add: "add ({sign})"
    subtract: "subtract ({sign})"
    multiply: "multiply ({sign})"
    divide: "divide ({sign})"
  rules:
    range: "1 to {top}"
    range_for_size: "1 to {top} in a {top}×{top} grid"
    range_any: "1 to the size of the grid (1 to {top} in a {top}×{top})"
    lines: "Fill the grid with the numbers {range}. Each appears once in every row and every column."
    lines_and_boxes: "Fill the grid with the numbers {range}. Each appears once in every row, every column and every outlined box."
    lines_and_regions: "Fill the grid with the numbers {range}. Each appears once in every row, every column and every outlined region."
    letters_and_boxes: "Fill each grid with the letters under it. Each appears once in every row, every column and every outlined box."
    letters_and_regions: "Fill each grid with the letters under it. Each appears once in every row, every column and every outlined region."
    givens: Some numbers are given. There is no arithmetic to do.
    cage_shown: "The numbers in each outlined *cage* must make the target in its corner. The sign tells you to {operations}."
    cage_hidden: "The numbers in each outlined *cage* must make the target in its corner. You have to work out whether to {operations}."
    cage_some_hidden: Where a cage of several squares shows no sign, you have to work out which it is.
    cage_add: "The numbers in each outlined *cage* must add up to the target in its corner."
    cage_subtract: "In each outlined *cage*, the larger number minus the smaller must make the target in its corner."
    cage_multiply: "The numbers in each outlined *cage*, multiplied together, must make the target in its corner."
    cage_divide: "In each outlined *cage*, the larger number divided by the smaller must make the target in its corner."
    cage_pairs: "A {signs} cage has two squares. Start from the larger number, whichever square it is in."
    cage_repeats: A number may repeat in a cage, but not in the same row or column.
    cage_single: A cage of one square simply holds its target.
    white_cells: Write a number from 1 to 9 in every white square.
    run_sum: "Each *run* of white squares must add up to its clue: the one on its left for a run across, and the one above it for a run down."
    run_repeats: No number may repeat within a run.
    unsolved: "A {size} puzzle"
    solved: "A solved {size}"
    bands: How hard?
    promise: Every puzzle has exactly one solution, and you never need to guess.
    promise_with_search: Every puzzle has exactly one solution. Those marked † need some trial and error.
    brief:
      lines: "Each row and column holds {range}, once each."
      lines_and_boxes: "Each row, column and outlined box holds {range}, once each."
      lines_and_regions: "Each row, column and outlined region holds {range}, once each."
      cage_shown: "The numbers in an outlined cage make its target with the sign shown: {operations}."
      cage_hidden: "The numbers in an outlined cage make its target with {operations}; work out which."
      cage_some_hidden: Where no sign is shown, work it out.
      cage_add: The numbers in an outlined cage add up to its target.
      cage_subtract: In an outlined cage, the larger number minus the smaller makes the target.
      cage_multiply: The numbers in an outlined cage multiply to its target.
      cage_divide: In an outlined cage, the larger number divided by the smaller makes the target.
      cage_pairs: "For {signs}, start from the larger number."
      cage_repeats: A number may repeat in a cage, but not in a row or column.
      cage_single: A one-square cage holds its target.
      white_cells: Put 1 to 9 in the white squares.
      run_sum: Each run adds up to the clue on its left or above it.
      run_repeats: No number repeats within a run.
    numbers_listed: "Fill the grid with the numbers {list}. Each appears once in every row and every column."
    numbers_shown: "Fill each grid with the numbers shown above it. Each appears once in every row and every column."
    numbers_instead: "Where numbers are shown above a grid, use those instead."
    numbers_divide: "In a {sign} cage, either of the two numbers is divided by the other, but never by 0."
    numbers_negative: "A negative target stands in brackets, as in (−3)."
  worksheet:
    title: Puzzle sheet
    name: Name
    class: Class
    date: Date
    week: "Week {issue}"
    others: "The rest of the class"
  daily:
    title: Daily Puzzle
    date_fields: EEEEdMMMMy             # ICU's names for the fields; the locale orders them
    solution_date_fields: EEEEdMMM
    solutions: "{count, plural, one {Solution} other {Solutions}} for {date}"
    proof: "{title}: proofs"
    previous_solutions: Previous solutions
    byline: "by {author}"
    opens_on: "These puzzles open on {date}."
    index_earlier: Earlier days
    index_late: "Today’s puzzles are not here yet. These are the latest."
    index_empty: The first puzzles are still to come.
  # Each part of a grid has a plain form and an in_ form, for languages that decline it.
  name:
    cells_in_row: "row {line}, {count, plural, one {column} other {columns}} {places}"
    cells_in_column: "column {line}, {count, plural, one {row} other {rows}} {places}"
    and_also: "; "
    at_cell: "at {cell}"
    row: "row {number}"
    in_row: "in row {number}"
    column: "column {number}"
    in_column: "in column {number}"
    rows: "{count, plural, one {row} other {rows}} {numbers}"
    columns: "{count, plural, one {column} other {columns}} {numbers}"
    cage: "the {clue} cage {where}"
    in_cage: "in the {clue} cage {where}"
    run_across: "the {sum} across {where}"
    in_run_across: "in the {sum} across {where}"
    run_down: "the {sum} down {where}"
    in_run_down: "in the {sum} down {where}"
    box: "the {place} box"
    in_box: "in the {place} box"
    box_at: "the box at {cell}"
    in_box_at: "in the box at {cell}"
    box_place:
      top_left: top left
      top_centre: top middle
      top_right: top right
      middle_left: middle left
      middle_centre: centre
      middle_right: middle right
      bottom_left: bottom left
      bottom_centre: bottom middle
      bottom_right: bottom right
    in_lines: "in {lines}"
    region: "the region at {cell}"
    in_region: "in the region at {cell}"
    of_grid: "{part} of the {place} grid"
    grid_place:
      top_left: "top left"
      top_right: "top right"
      middle_centre: "centre"
      bottom_left: "bottom left"
      bottom_right: "bottom right"
    sign: "the sign at {cells}"
    in_sign: "at the sign at {cells}"
    block: "the 2×2 block that starts at {cell}"
    in_block: "in the 2×2 block that starts at {cell}"
    neighbours: "the squares that touch it"
    seen_from:
      left: "{count, plural, one {# tower} other {# towers}} from the left"
      right: "{count, plural, one {# tower} other {# towers}} from the right"
      top: "{count, plural, one {# tower} other {# towers}} from the top"
      bottom: "{count, plural, one {# tower} other {# towers}} from the bottom"
  # Wherever {group} or {other} is given, so is {in_group} or {in_other}; with {digits} comes
  # {digit_count}. The first letter is made a capital.
  step:
    single_cage: "The square at {cell} has a clue to itself, so it is {digits}."
    last_cell: "{group} is missing only its {digits}, so {cell} is {digits}."
    hidden_single: "{in_group}, the {digits} must go in {cell}: in any other empty square there, it would clash with another {digits}."
    hidden_single_by_notes: "{in_group}, the {digits} has been ruled out of every empty square but one, so it goes in {cell}."
    hidden_single_in_line: "{in_group}, the {digits} fits only {in_place}: anywhere else it would clash with another {digits}."
    hidden_single_by_notes_in_line: "{in_group}, the {digits} has been ruled out everywhere but {in_place}."
    naked_single: "{cell} must be {digits}, because {witnesses} already {count, plural, one {has} other {have}} {lost}."
    naked_single_from_notes: "{cell} could be {could_be}, but {witnesses} already {count, plural, one {has} other {have}} {lost}. So it is {digits}."
    naked_single_noted: "Only {digits} is left for {cell}."
    last_in_clue: "{group} already has {placed}, so {last} is {digits}, since {working}."
    last_in_clue_choice: "{group} already has {placed}, so it needs {options} at {last}. Only {digits} can still go there, and {working}."
    last_in_clue_open: "{group} already has {placed}, so {last} is {options}."
    ways: "{group} can only be {ways}."
    ways_left: "With what its squares can still hold, {group} can only be {ways}."
    ways_many: "There are still {count} ways to make {group}."
    ways_countless: "Think of the least and the most that the squares of {group} can make."
    one_combination: "So each of its empty squares is {allowed}."
    combinations: "So none of its empty squares is {lost}."
    required_digit: "It needs the {digits} in any case, and only {cell} can take it."
    fillings: "Fitting the numbers to its squares leaves {list}."
    cage_claim: "However it is filled, it takes the {digits} {in_other}."
    house_claim: "{in_group}, every place left for the {digits} lies {in_other}, so the rest of {other} has no {digits}."
    naked_subset: "{in_group}, the squares at {cells} can hold only {digits}, so between them they use those up."
    hidden_subset: "{in_group}, the numbers {digits} fit only at {cells}, so those squares hold nothing else."
    line_total: "The numbers in {lines} add up to {whole}. The other cages put in {known}, which leaves {remainder} for {other}, at {cells}."
    line_product: "The numbers in {lines} multiply to {whole}. The other cages put in {known}, which leaves {remainder} for {other}, at {cells}."
    block_totals: "Take the empty squares at {block}. Their across clues still need {across} in all, and their down clues {down}."
    block_one: "Only {first} counts in one total and not the other, so it is {remainder}."
    block_pair: "Only {first} and {second} count in one total and not the other, so together they make {remainder}."
    block_difference: "Only {first} and {second} count in just one total each, so the first less the second is {remainder}."
    fish: "In {base}, the {digits} fits only in {cover}. Between them they use up the {digits} of {cover}."
    xy_wing: "{cell} is {first} or {second}. If it is {first}, then {first_wing} is {digits}; if it is {second}, then {second_wing} is {digits}. So one of those two is {digits}."
    chain_start: "Suppose {cell} were {digits}."
    link_last_digit: "Then {cell} would have only {digits} left."
    link_last_place: "Then the {digits} {in_group} would have to go in {cell}."
    link_arithmetic: "Then {group} would need {digits} at {cell}."
    chain_same_cell: "But that is the square we began with, so it is not {digits}."
    chain_twice: "That would put {digits} twice {in_group}, so {cell} is not {digits}."
    search: "No short argument settles {cell}, which could be {options}. Trial and error shows that only {digits} leads to a solution."
    singles: "Plain to see next: {list}."
    rules_out: "That rules out {list}."
    digits_at: "{digits} at {cells}"
    house_sum: "{in_area}, the numbers add up to {area_sum}{area_count, plural, one {} other { in all}}."
    leftovers: "The squares {in_area} hold the same as the {area_count, plural, one {region that lies} other {# regions that lie}} mostly there. So what is left over must match: {inside} on one side, and {outside} on the other."
    hidden_house: "{in_area} there is room for {area_count} full sets, and all but one lie {in_houses}. So the other squares there make a full set too."
    must_go: "The {digits} then has to go in {cell}."
    common_peer: "{in_group}, the {digits} fits only at {cells}. So the {digits} cannot go where it would clash with all of those."
    house_sum_left: "The empty squares there still need {need}."
    innies: "The cages that have all their empty squares there need {known}, which leaves {remainder} for {cells}."
    outies: "The cages that cover those squares need {known}, which leaves {remainder} for what sticks out, at {cells}."
    sign: "The sign makes {smaller} less than {larger}."
    sign_at_most: "The bigger is {choices, plural, one {} other {at most }}{bound}."
    sign_at_least: "The smaller is {choices, plural, one {} other {at least }}{bound}."
    two_signs_above: "{cell} is greater than both {both}, which are two different numbers out of {options}."
    two_signs_below: "{cell} is less than both {both}, which are two different numbers out of {options}."
    view_of_one: "{in_group} you see only {seen}, so the tallest comes first: {cell} is {digits}."
    view_of_all: "{in_group} you see all {seen}, so they rise in order: {cell} is {digits}."
    facing_views: "{in_group}, the clues {near} and {far} count every tower, and the tallest twice. So the tallest is tower number {near}: {cell} is {digits}."
    view_distance: "{in_group} you must see {seen}, so tall ones cannot stand near that end."
    skylines: "{in_group} you must see {seen}. Trying the orders that are still possible leaves {list}."
  hint:
    lead: Each hint is for the hardest point of its puzzle. Read one stage at a time. Rows are counted from the top, and columns from the left.
    lead_with_border: Each hint is for the hardest point of its puzzle. Read one stage at a time. Rows are counted from the top and columns from the left, without a border of clues.
    stage_where: "First: where to look"
    stage_idea: "Then: the idea"
    stage_digit: "Last: one number"
    near_the_start: "Near the start."
    how_far: "After about {count} of {total} numbers."
    look_at_group: "Look at {group}."
    look_in_area: "Look {in_area}."
    look_at_cell: "Look at {cell}."
    pencil_marks: "Pencil in {list}."
    leaves: "That leaves {list}."
    one_place: "The {digits} then has one place {in_group}."
    one_left: "One square then has one number left."
    fill_first: "First fill {cells}."
    then_look: "Then finish {group}."
    digit: "{cell} is {digits}."
    idea:
      single_cage: A square with a clue to itself needs no thought.
      last_cell: "Which number is {group} missing?"
      hidden_single: "Where can the {digits} go {in_group}?"
      naked_single: "Count off the numbers that {cell} cannot be. One is left."
      last_in_clue: "What does the last empty square {in_group} need?"
      one_combination: "Only one set of numbers can make {group}."
      combinations: "List the ways to make {group}. Which numbers are in none of them?"
      required_digit: "Every way to make {group} uses the {digits}. Where can it go?"
      fillings: "List the ways to make {group}, and try each one square by square."
      cage_claim: "However you fill {group}, it takes the {digits} {in_other}."
      house_claim: "The {digits} {in_group} has to lie {in_other}. What does that rule out?"
      naked_subset: "There are {digit_count} squares {in_group} that share the numbers {digits} between them."
      hidden_subset: "{in_group}, the numbers {digits} fit in only {digit_count} squares."
      line_total: "Every full line has the same sum. What does that leave for {other}?"
      line_product: "Every full line has the same product. What does that leave for {other}?"
      block_sum: "The squares next to {cell} are nearly closed in. Add up their across clues, and then their down clues. What is the difference made of?"
      fish: "Mark where the {digits} can go {in_group}, and find parallel lines with the same places."
      xy_wing: "Try both numbers at {cell}. Each puts the {digits} in a square that it sees."
      chain: "Suppose {cell} were {digits}, and follow what that forces."
      search: "Try each number at {cell} until all but one lead to a clash."
      house_sum: "{in_area}, the numbers add up to {area_sum}{area_count, plural, one {} other { in all}}. Add up the cages there. What is missing, or too much?"
      leftovers: "The squares {in_area} hold the same as the {area_count, plural, one {region that lies} other {# regions that lie}} mostly there. Compare what is left over on each side."
      hidden_house: "{in_area} there is room for {area_count} full sets, and all but one lie {in_houses}. What does that say of the other squares?"
      common_peer: "Mark where the {digits} can go {in_group}. Which other square would clash with all those places?"
      sign: "How low and how high can the two squares be {in_group}?"
      two_signs: "{cell} is above both its neighbours in one line, or below both, and those two must differ."
      view_extreme: "What does a clue of 1, or the highest possible, say {in_group}?"
      facing_views: "Add up the two clues {in_group}. Where is the tallest tower?"
      view_distance: "{in_group}, how near to the clue can the tall towers stand?"
      skylines: "Try the orders that the towers can still take {in_group}. Which meet its clues?"
    pencil_clues: "Pencil in what each clue there allows in its own squares."
  example:
    lead: The shaded squares are the ones to look at. Small numbers are pencil notes.
    lead_with_border: The shaded squares are the ones to look at. Small numbers are pencil notes. Rows and columns are counted without the border of clues.
    lead_darker: "The darkest squares are the ones to look at."
    lead_without_notes: "The shaded squares are the ones to look at."
    lines: "Rows go across and columns go down. Their numbers are next to the grid."
  tips:
    heading: Tips
    single: Fill in the one-square cages first.
    add: "Very small and very large sums have few ways: 3 in two squares is always 1 and 2."
    subtract: The largest difference needs the smallest and the largest number.
    multiply: Ask which numbers go into a product. A 3 can only be part of a multiple of 3.
    divide: Few pairs divide exactly, and many of them hold a 1.
    one_number: Take one number at a time, and ask where it can go in each box.
    full_lines: Look at the rows and columns that are nearly full.
    extreme_sums: "Learn the sums with one way: in two squares, 3 is 1 and 2, and 17 is 8 and 9."
    crossings: Where two runs cross, the square takes a number that suits both.
  mistakes:
    heading: Common mistakes
    repeats: Forgetting that a cage with a bend may hold a number twice.
    order: Assuming that the larger number comes first. It can be in either square.
    lines: Filling a cage correctly, but repeating a number in a row or column.
    boxes: Checking the row and the column, but not the box.
    run_repeats: "Using a number twice in a run: 4 in two squares is never 2 and 2."
    guessing: Writing in a number that *could* go there. Wait until it *must*.
  tables:
    lead: Each entry gives a target and the sets of numbers that make it, in any order.
    lead_bent: A set in italics repeats a number, so it needs a cage with a bend.
    add: "Sums in {count} squares"
    subtract: "Differences in {count} squares"
    multiply: "Products in {count} squares"
    divide: "Quotients in {count} squares"
  play:
    choose: "Choose a puzzle"
    numbers: "Numbers"
    notes: "Notes"
    clear: "Clear"
    undo: "Undo"
    redo: "Redo"
    reset: "Reset"
    hint: "Hint"
    check: "Check"
    cage: "Cage"
    run: "Run"
    box: "Box"
    next: "Next"
    timer: "Timer"
    show_clashes: "Mark clashes"
    keys: "Keys: arrows move, a number fills, Delete clears. {list}."
    empty: "empty"
    reading: "{group}: {cells}."
    wrong: "The {digits} at {cell} is wrong."
    all_right: "Every number so far is right."
    completes: "{group} has one empty square. Only {digits} at {cell} makes its target without a repeat."
    only_digit: "{cell} must be {digits}: every other number is already in one of the lit squares."
    press_again: "Press Hint again to fill it in."
    not_yet: "The grid is full, but something is not right yet."
    solved: "Solved!"
    solved_in: "Solved in {time}!"
    needs_script: "These puzzles need JavaScript."
    region: "Region"
    two_figures: "For 10 and above, type both figures quickly."
    less: "Signs"
    view: "Clues"
    minus: "For a negative number, type - first."
    press_to_note: "Press Hint again to note what is left."
    press_to_rub_out: "Press again to empty that square."
    was_reset: "The grid is empty again. Undo brings it back."
    lost_note: "The notes at {cell} leave out what belongs there."
    not_saved: "This browser is not saving your progress, so keep the page open."
    no_such_puzzle: "There is no puzzle {code} in this file."
    no_such_sheet: "No sheet here has the code {code}. Look at yours again."
    sheet_whose: "Whose sheet is this?"
    sheet_code: "Type the code from the top of your sheet."
    sheet_open: "Start"
    sheet_other: "Not you?"
    sheet_done: "That is your whole sheet done."
    begun: "begun"
  own:
    belongs_to: "This book belongs to"
    certificate: "Certificate"
    awarded_to: "Awarded to"
    for_solving: "for solving {count, plural, one {the puzzle} other {all # puzzles}} in"
    signed: "Signed"
    tracker: "My progress"
    tracker_lead: "Mark each puzzle when you have solved it."
  # In place of the phrases of these names, where a puzzle has symbols for its digits.
  symbols:
    rules.lines_and_boxes: "Fill the grid with {range}. Each appears once in every row, every column and every outlined box."
    rules.givens: "Some are filled in for you."
    rules.brief.lines_and_boxes: "Each row, column and outlined box holds {range}, once each."
    step.hidden_subset: "{in_group}, the symbols {digits} fit only at {cells}, so those squares hold nothing else."
    step.naked_subset: "{in_group}, the squares at {cells} can hold only {digits}, so between them they use those up."
    hint.how_far: "After about {count} of {total} symbols."
    hint.stage_digit: "Last: one symbol"
    hint.one_left: "One square then has one symbol left."
    hint.idea.last_cell: "Which symbol is {group} missing?"
    hint.idea.naked_single: "Count off the symbols that {cell} cannot be. One is left."
    hint.idea.naked_subset: "There are {digit_count} squares {in_group} that share the symbols {digits} between them."
    hint.idea.hidden_subset: "{in_group}, the symbols {digits} fit in only {digit_count} squares."
    hint.idea.xy_wing: "Try both symbols at {cell}. Each puts the {digits} in a square that it sees."
    hint.idea.search: "Try each symbol at {cell} until all but one lead to a clash."
    tips.one_number: "Take one symbol at a time, and ask where it can go in each box."
    mistakes.guessing: "Writing in a symbol that *could* go there. Wait until it *must*."
    example.lead: "The shaded squares are the ones to look at. Small symbols are pencil notes."
    play.all_right: "Every symbol so far is right."
    play.only_digit: "{cell} must be {digits}: every other symbol is already in one of the lit squares."
    rules.lines_and_regions: "Fill the grid with {range}. Each appears once in every row, every column and every outlined region."
    rules.brief.lines_and_regions: "Each row, column and outlined region holds {range}, once each."
