# English. Phrases are ICU message patterns: {name} is filled in, and
# {count, plural, one {...} other {...}} chooses by number. In rules and tips, *stars* give emphasis.
locale: en_GB
phrases:
  quote: {open: "“", close: "”"}
  calcudoku:
    name: Calcudoku
  sudoku:
    name: Sudoku
  kakuro:
    name: Kakuro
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
  imprint:
    copyright: "© {holder}"
    publisher: "Published by {publisher}"
    checked: Every puzzle in this book has exactly one solution, and can be solved by logic alone.
    checked_with_search: Every puzzle in this book has exactly one solution.
  cover:
    count: "{count, plural, one {# puzzle} other {# puzzles}}"
  opener:
    part: "Part {number}"
  contents:
    puzzles: "{count, plural, one {Puzzle {first}} other {Puzzles {first}–{last}}}"
  puzzle:
    answer: "Answer p. {page}"
    answer_in_key: "Key p. {page}"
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
    unsolved: "A small {size} puzzle"
    solved: "A solved {size}"
    bands: How hard?
    promise: Every puzzle has exactly one solution, and you never need to guess.
    promise_with_search: Every puzzle has exactly one solution. Those marked † need some trial and error.
    brief:
      lines: "Put {range} once in each row and column."
      lines_and_boxes: "Put {range} once in each row, column and outlined box."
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
