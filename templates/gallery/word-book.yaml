# A word search book: a theme on every page, in large print.
title: Large Print Word Search
subtitle: Themes for quiet afternoons
author: Your Name
seed: word book
printer: kdp
large_print: true
running_heads: false
captions: [number, difficulty, answer_page]
page:
  size: letter
cover:
  colour: cmyk(90, 45, 10, 20)

sections:
  - {id: a, kind: word_search, difficulty: easy..hard, count: 24}
